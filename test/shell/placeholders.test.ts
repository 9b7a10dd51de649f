// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { rendered, settled } from './mount.js';

async function place(html) {
  document.body.innerHTML = html;
  await rendered();
  return document.querySelector('logic-tree-game, trie-memory-game');
}

test('a placeholder gets its element in place of the fallback text, once', async () => {
  const game = await place(
    '<div data-tree-game=" Logic-Tree " data-id="one" data-lang="pt" data-pass-mark="70" data-hints>Turn scripts on.</div>',
  );
  document.body.append('More of the page');
  expect(await settled(game)).toMatchObject({ id: 'one', lang: 'pt', passMark: 70, hints: true });
  expect([...game.parentElement.childNodes]).toEqual([game]);
});

test('values are percent-decoded where they are validly encoded, except URLs', async () => {
  const game = await place(
    '<div data-tree-game="trie-memory" data-words="house%20%28n%29,d%27%C3%A1gua" data-seed="100% sure" data-music="a%23b.mp3"></div>',
  );
  expect(game).toMatchObject({ words: "house (n),d'água", seed: '100% sure', music: 'a%23b.mp3' });
});

test.each([
  '<div contenteditable="true"><p><span data-tree-game="logic-tree">Text</span></p></div>',
  '<div contenteditable><div contenteditable="false"><div data-tree-game="logic-tree">Text</div></div></div>',
  '<div data-tree-game="chess">Text</div>',
])('is left alone: %s', async (html) => {
  expect([await place(html), document.body.textContent]).toEqual([null, 'Text']);
});
