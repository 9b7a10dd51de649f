/** The answers in the builder's last step that lead to each kind of export. */
const ANSWERS = {
  scorm: { place: 'moodle', grading: 'graded' },
  scormInPage: { place: 'moodle', grading: 'graded' },
  h5p: { place: 'moodle', grading: 'graded' },
  file: { place: 'moodle', grading: 'ungraded' },
  moodle: { place: 'site' },
  html: { place: 'site' },
  link: { place: 'site' },
};

/** Answers the last step's questions, in any language. */
export async function chooseRoute(page, format) {
  for (const [question, answer] of Object.entries({ ...ANSWERS[format], format })) {
    await page.locator(`[name="${question}"]:has(+ [data-answer="${answer}"])`).check();
  }
}
