// Plays through the controls from inside the page, which is fast enough for hundreds of stages and
// leaves none of a driver's handles on the heap.
import { solve } from '/dist/engine.js';

/** Preact renders in a microtask, so the DOM is up to date when this resolves. */
const rendered = () => scheduler.postTask(() => {});

export const painted = () => new Promise(requestAnimationFrame).then(rendered);

export const part = (game, name) => game.shadowRoot.querySelector(`[part~="${name}"]`);

export const gate = (game, node) =>
  game.shadowRoot.querySelector(`[part~="gate"][data-node="${node}"]`);

function click(control) {
  control.dispatchEvent(new MouseEvent('click', { bubbles: true, composed: true }));
  return rendered();
}

export const press = (game, name) => click(part(game, name));

export const openMenu = (game) => click(game.shadowRoot.querySelector('.top-bar button'));

/** Adds a game to the page, and resolves with it when it is ready. */
export function add(tag, properties) {
  const game = Object.assign(document.createElement(tag), { seed: 'bench' }, properties);
  return new Promise((resolve, reject) => {
    game.addEventListener('game-ready', () => resolve(game), { once: true });
    game.addEventListener('game-error', ({ detail }) => reject(new Error(detail.message)));
    document.body.append(game);
  });
}

export async function addAndStart(tag, properties) {
  const game = await add(tag, properties);
  await rendered();
  await press(game, 'start');
  return game;
}

async function winLevel(game) {
  for (const { node, kind } of solve(game.currentLevel).moves) {
    if (kind === 'pin') await press(game, 'pin');
    await click(gate(game, node));
  }
}

async function recallRound(game) {
  const cards = game.shadowRoot.querySelectorAll('[part~="word"]');
  const words = Array.from(cards, (card) => card.textContent);
  await press(game, 'memorised');
  part(game, 'answer').value = words.join(',');
  await press(game, 'check');
}

/** Gets full marks for the stage on show, and opens the next, also past the summary. */
export async function playStage(game) {
  const before = game.score?.stage ?? 0;
  await (game.localName === 'logic-tree-game' ? winLevel(game) : recallRound(game));
  const { stage, stages, stageScaled } = game.score;
  if (stage !== before + 1 || stageScaled !== 1) throw new Error(`Stage ${before + 1} was lost.`);
  await press(game, 'next');
  if (stage === stages) await press(game, 'next');
}
