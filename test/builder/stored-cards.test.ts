// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('a draft with level cards opens whole', async () => {
  const stored = readFileSync('test/fixtures/builder-draft-cards.json', 'utf8');
  localStorage.setItem('tree-games-builder', stored);
  const { cards, settledCards } = await import('../../src/builder/circuits/cards.js');

  const storedCards = JSON.parse(stored).setups['logic-tree'].editor.cards;
  expect(cards.value).toEqual(storedCards);
  const { checked, suggested } = settledCards.value;
  expect(checked.parsed).toMatchObject([
    { title: 'Majority', text: 'Most agree.', task: 'fill' },
    { pins: 2, nodes: storedCards[2].original.nodes },
  ]);
  expect(suggested).toEqual({ solutions: 'off' });
});
