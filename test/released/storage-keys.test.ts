// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { mount, press, settled } from '../shell/mount.js';

const fixture = JSON.parse(readFileSync('test/fixtures/states/logic-tree-v1.json', 'utf8'));
const logic = (attributes = '') => `<logic-tree-game stages="4" ${attributes}></logic-tree-game>`;

function mountInShadowRoot() {
  document.body.innerHTML = '<section></section><section></section>';
  const root = document.body.lastChild.attachShadow({ mode: 'open' });
  root.innerHTML = logic();
  return settled(root.firstChild);
}

afterEach(() => history.replaceState(null, '', '/'));

describe.each([
  [
    'tree-games /course/view.php?id=7 logic-tree #gates',
    'session',
    () => mount(logic('id="gates"')),
  ],
  ['tree-games /course/view.php?id=7 logic-tree 1', 'session', () => mount(logic() + logic())],
  ['tree-games /course/view.php?id=7 logic-tree 0', 'local', () => mount(logic('save="local"'))],
  ['tree-games /course/view.php?id=7 logic-tree section:1/0', 'session', mountInShadowRoot],
])('the key “%s” in %s storage', (key, kind, open) => {
  const storage = window[`${kind}Storage`];

  test('is read', async () => {
    history.replaceState(null, '', '/course/view.php?id=7#section-2');
    storage.setItem(key, fixture.state);
    expect((await open()).score).toEqual(fixture.score);
  });

  test('is written', async () => {
    history.replaceState(null, '', '/course/view.php?id=7#section-2');
    const game = await open();
    await press(game, 'start');
    expect({ ...storage }).toEqual({ [key]: game.state });
  });
});

test('the memory game’s key', async () => {
  await press(await mount('<trie-memory-game></trie-memory-game>'), 'start');
  expect(Object.keys(sessionStorage)).toEqual(['tree-games / trie-memory 0']);
});
