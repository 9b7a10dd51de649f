import { afterEach } from 'vitest';
import { solve } from '../../src/entries/engine.js';
import '../../src/entries/tree-games.js';

export const events = [];
for (const type of ['game-ready', 'game-score', 'game-save', 'game-error']) {
  document.addEventListener(type, ({ detail, target }) => events.push({ type, detail, target }));
}

export const eventsOf = (wanted) =>
  events.filter(({ type }) => type === wanted).map(({ detail }) => detail);

/** Lets Preact render. */
export const rendered = async () => {
  for (let turn = 0; turn < 5; turn++) await null;
};

/** Waits for the element's next `game-ready` or `game-error`. */
export async function settled(element) {
  await new Promise((resolve) => {
    for (const type of ['game-ready', 'game-error'])
      element.addEventListener(type, resolve, { once: true });
  });
  await rendered();
  return element;
}

/** Replaces the page's body, as a reload would, and gives its last game when that has settled. */
export function mount(html) {
  document.body.innerHTML = html;
  return settled([...document.querySelectorAll('logic-tree-game, trie-memory-game')].at(-1));
}

export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const part = (element, name) => find(element, `[part~="${name}"]`);
export const textOf = (element) => find(element, '.game').textContent;
export const wordsOf = (element) =>
  [...element.shadowRoot.querySelectorAll('[part=word]')].map((word) => word.textContent);

export async function press(element, ...names) {
  for (const name of names) {
    const target =
      typeof name === 'number' ? find(element, `[data-node="${name}"]`) : part(element, name);
    target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await rendered();
  }
}

export const winLevel = (element) =>
  press(
    element,
    ...solve(element.currentLevel).moves.flatMap(({ node, kind }) =>
      kind === 'pin' ? ['pin', node] : [node],
    ),
  );

afterEach(async () => {
  document.body.innerHTML = '';
  document.documentElement.removeAttribute('lang');
  await rendered();
  events.length = 0;
  sessionStorage.clear();
  localStorage.clear();
});
