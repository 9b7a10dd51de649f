export const parts = {
  word: 'Each of the round’s words, on its card and in the result',
  memorised: 'The button that leaves the cards',
  answer: 'The field',
  check: 'Check',
  music: 'Play and pause',
};
