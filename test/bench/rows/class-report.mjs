import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asExcel, asText, reportRows } from '../../builder/support/moodle-report.mjs';
import { ms, result } from '../support/results.mjs';
import { interleave, median } from '../support/statistics.mjs';
import { syntheticWords } from '../support/synthetic-words.mjs';

const BUILDER = new URL('../../../dist/builder.html', import.meta.url).href;
const RUNS = 3;
const STUDENTS = 300;
const INTERACTIONS = 400;
const MOST_MS = 3000;
const MOST_REFUSING_MS = 1000;

const WORDS = String(syntheticWords(100)).trim().split('\n');

/** Four passes through 100 words in learn mode, with one in five missed. */
function interaction(student, index) {
  const word = WORDS[(7 * index + student) % WORDS.length];
  const isRight = (student * student + index) % 5 > 0;
  return {
    id: `run1_stage${Math.floor(index / 5) + 1}_learn_${(index % 5) + 1}`,
    'correct_responses.0.pattern': word,
    student_response: isRight ? word : word.slice(1 + (student % 3)),
    result: isRight ? 'correct' : 'wrong',
  };
}

const classOf = (size) =>
  reportRows(
    Array.from({ length: size }, (_, student) => {
      const interactions = Array.from({ length: INTERACTIONS }, (_, at) =>
        interaction(student, at),
      );
      return { name: `Student ${student}`, email: '', attempts: [{ score: 80, interactions }] };
    }),
  );

/** From the choice of a file to the end of the first frame that shows `selector`. */
function startClock(selector) {
  window.took = new Promise((resolve) => {
    let start;
    window.addEventListener('change', () => (start = performance.now()), true);
    new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { childList: true, subtree: true });
  });
}

async function timeOpening(lab, path, selector) {
  const { page } = await lab.newPage(1280);
  await page.goto(BUILDER);
  await page.evaluate(startClock, selector);
  await page.locator('header [type="file"]').setInputFiles(path);
  const time = await page.evaluate(() => window.took);
  await lab.closePages();
  return time;
}

export async function classReport(lab) {
  const rows = classOf(STUDENTS);
  const opens = { selector: '.report-grid', most: MOST_MS };
  const refused = { selector: '.note.bad', most: MOST_REFUSING_MS };
  const size = `${STUDENTS} students × ${INTERACTIONS} interactions`;
  const cases = [
    { what: `${size}, .xlsx`, name: 'a.xlsx', bytes: asExcel(rows), ...opens },
    { what: `${size}, .txt`, name: 'b.txt', bytes: asText(rows), ...opens },
    {
      what: 'Refusing 800 students, .xlsx',
      name: 'c.xlsx',
      bytes: asExcel(classOf(800)),
      ...refused,
    },
  ];
  const folder = await mkdtemp(join(tmpdir(), 'tree-games-report-'));
  try {
    await Promise.all(cases.map(({ name, bytes }) => writeFile(join(folder, name), bytes)));
    const samples = await interleave(RUNS, cases, ({ name, selector }) =>
      timeOpening(lab, join(folder, name), selector),
    );
    return cases.map(({ what, most }, place) => {
      const time = median(samples[place]);
      return result(what, ms(time), `≤ ${ms(most)}`, time <= most);
    });
  } finally {
    await rm(folder, { recursive: true });
  }
}
