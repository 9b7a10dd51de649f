export const parts = {
  gate: 'Each gate, with its index in `currentLevel.nodes` as `data-node`',
  row: 'Each row of a truth table, with its place from 0 as `data-row`',
  output: 'Each row’s answer in a table to fill, with `data-row`',
  check: 'Check, which ends a table to fill',
  pin: 'The button that takes up a pin',
  undo: 'Undo',
  hint: 'Hint',
  skip: 'Skip. In the tutorial, it leaves the tutorial',
};
