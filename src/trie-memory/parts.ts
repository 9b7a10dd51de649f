export const parts = {
  word: 'Each of the round’s words, on its card and in the result. In learn mode, on its card and after a miss',
  clue: 'Learn mode: a card’s clue, and the question',
  memorised: 'The button that leaves the cards',
  answer: 'The field',
  check: 'Check',
  music: 'Play and pause',
};
