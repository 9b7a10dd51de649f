// @vitest-environment jsdom
import { h, render } from 'preact';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { afterEach, expect, test, vi } from 'vitest';

const WORDS = ['oak', 'elm', 'ash', 'yew', 'fir', { word: 'pine', clue: 'It has cones' }];

const RENDERERS = {
  React: (props, holder) =>
    flushSync(() => createRoot(holder).render(createElement('trie-memory-game', props))),
  Preact: (props, holder) => render(h('trie-memory-game', props), holder),
};

function mount(framework, props) {
  const holder = document.body.appendChild(document.createElement('div'));
  RENDERERS[framework](props, holder);
  return holder.firstElementChild;
}

afterEach(() => document.body.replaceChildren());

// In this order, since a tag can't be undefined again.
test('React loses properties that it sets before the script has loaded', async () => {
  const game = mount('React', { words: WORDS, passMark: 70 });
  await import('../../src/entries/tree-games.js');
  expect([game.words, game.passMark]).toEqual(['oak,elm,ash,yew,fir,[object Object]', 60]);
});

test.each(Object.keys(RENDERERS))('%s sets properties and hears events', async (framework) => {
  await import('../../src/entries/tree-games.js');
  const onReady = vi.fn();
  const game = mount(framework, {
    words: WORDS,
    passMark: 70,
    'show-time': 20,
    'ongame-ready': onReady,
  });
  await expect.poll(() => onReady).toHaveBeenCalledOnce();
  expect([JSON.parse(game.words), game.passMark, game.showTime]).toEqual([WORDS, 70, 20]);
});
