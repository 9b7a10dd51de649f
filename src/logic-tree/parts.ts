export const parts = {
  gate: 'Each gate, with its index in `currentLevel.nodes` as `data-node`',
  pin: 'The button that takes up a pin',
  undo: 'Undo',
  hint: 'Hint',
  skip: 'Skip. In the tutorial, it leaves the tutorial',
};
