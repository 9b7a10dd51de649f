/** The score of the first of two logic-tree levels, won at par, with any fields replaced. */
export const scoreWith = (fields = {}) => ({
  version: 1,
  game: 'logic-tree',
  seed: '7',
  run: 1,
  stage: 1,
  stages: 2,
  graded: true,
  stageScaled: 1,
  scaled: 0.5,
  points: 69,
  completed: false,
  passed: false,
  durationMs: 12_345,
  moves: 2,
  par: 2,
  ...fields,
});
