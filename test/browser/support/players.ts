import { solve } from '../../../src/entries/engine.js';

// Each helper takes a Playwright locator of a game element, and plays it through its controls.

export const part = (game, name) => game.locator(`[part~="${name}"]`);

export const gate = (game, node) => game.locator(`[part~="gate"][data-node="${node}"]`);

export const levelOf = (game) => game.evaluate((element) => element.currentLevel);

export const scoreOf = (game) => game.evaluate((element) => element.score);

/** Presses Start or Continue. */
export const start = (game) => part(game, 'start').click();

export const next = (game) => part(game, 'next').click();

export async function makeMove(game, { node, kind }) {
  if (kind === 'pin') await part(game, 'pin').click();
  await gate(game, node).click();
}

/** Wins an untouched level at par, and stays on its result. */
export async function winLevel(game) {
  for (const move of solve(await levelOf(game)).moves) await makeMove(game, move);
  await part(game, 'next').waitFor();
}

export async function shownWords(game) {
  await part(game, 'memorised').waitFor();
  return part(game, 'word').allTextContents();
}

export async function typeAnswers(game, answers) {
  for (const answer of answers) {
    await part(game, 'answer').fill(answer);
    await part(game, 'answer').press('Enter');
  }
}

/** Recalls the first `hits` words of the round on show, stays on the result, and returns all six. */
export async function playRound(game, hits = 6) {
  const words = await shownWords(game);
  await part(game, 'memorised').click();
  await typeAnswers(game, words.slice(0, hits));
  await part(game, 'check').click();
  await part(game, 'next').waitFor();
  return words;
}
