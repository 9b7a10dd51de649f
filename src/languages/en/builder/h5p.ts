export const h5p = {
  download: 'Download the H5P file',
  moodleSteps: [
    'The first time, ask a manager of your Moodle to upload this file under Site administration › H5P › Manage H5P content types. Until then, Moodle answers “Missing main library”.',
    'In your course, choose “Add an activity or resource”, then “H5P”, and drop in the file.',
    'Leave attempt tracking and “Save state” on, and save. Each finished run is an attempt.',
  ],
  stepsElsewhere: [
    'The first time, an administrator must upload this file to the site’s H5P, which installs its content type. Some H5P services don’t allow that.',
    'Add new H5P content, choose Upload, and give it the file.',
  ],
  moodleFacts: [
    'It is graded as an H5P activity, but not when it is embedded in a page.',
    'A run that a student leaves unfinished has no grade yet.',
  ],
  editInForm: 'Once the type is installed, you can also make and edit games in H5P’s own form.',
  onlyChosen: 'Set it up under its name below. Any field may be left empty.',
  whenEmpty: 'If left empty: {value}.',
  flag: {
    on: 'Yes',
    off: 'No',
  },
  none: 'None',
  listItem: 'choice',
} as const;
