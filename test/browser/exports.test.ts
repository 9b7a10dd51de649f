import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { AWKWARD_TITLE, AWKWARD_WORDS } from '../builder/support/activities.js';
import { rewrittenByMoodle } from '../builder/support/moodle-filters.js';
import { choose, download, dropFile, field, fillIn } from './support/builder.js';
import { openBuilder, recordRequests } from './support/builder.js';
import { playRound, start } from './support/players.js';
import { installPackage } from './support/scorm-lms.js';
import { useSite } from './support/site.js';

const site = useSite();
const WORD_LIST = AWKWARD_WORDS.join('\n');

async function awkwardBuilder(format, list = WORD_LIST) {
  const builder = await openBuilder(site);
  await fillIn(builder, { 'Word list': list, Title: AWKWARD_TITLE });
  await field(builder, 'Time to memorise').selectOption('No limit');
  await choose(builder, format);
  return builder;
}

/** Downloads a file that the builder gives for hosting, and serves it in `folder`. */
async function host(builder, folder, button) {
  const { name, buffer } = await download(builder, button);
  return site.serve(`/${folder}/${name}`, buffer);
}

async function expectToPlay(frame, list = AWKWARD_WORDS) {
  const game = frame.locator('trie-memory-game');
  await start(game);
  expect(list).toEqual(expect.arrayContaining(await playRound(game, 6)));
  expect(await game.evaluate(({ score }) => score.stageScaled)).toBe(1);
}

async function expectToReopen(file, title = '') {
  const builder = await openBuilder(site);
  await dropFile(builder, file);
  await expect.poll(() => field(builder, 'Word list').inputValue()).toBe(WORD_LIST);
  expect(await field(builder, 'Title').inputValue()).toBe(title);
  expect(await field(builder, 'Time to memorise').inputValue()).toBe('off');
}

const snippetFile = (code) => ({ name: 'snippet.html', buffer: Buffer.from(code) });

/** Pastes `html` in TinyMCE's source view, set up as in Moodle, and gives what would be saved. */
async function throughTinyMce(html) {
  const { resolve } = createRequire(import.meta.url);
  const parts = ['tinymce', 'models/dom/model', 'themes/silver/theme', 'icons/default/icons'];
  const code = parts.map((part) => readFileSync(resolve(`tinymce/${part}.min.js`), 'utf8'));
  site.serve('/tinymce.js', code.join('\n'));
  const page = await site.open('<textarea></textarea>', {
    head: '<script src="/tinymce.js"></script>',
  });
  return page.evaluate(async (source) => {
    const [editor] = await window.tinymce.init({
      selector: 'textarea',
      license_key: 'gpl',
      skin: false,
      content_css: false,
      convert_urls: false,
      // From version 7, TinyMCE otherwise gives every iframe a sandbox that stops its scripts.
      sandbox_iframes: false,
      extended_valid_elements: 'script[*],p[*],i[*]',
    });
    editor.setContent(source);
    return editor.getContent();
  }, html);
}

it('the single file plays from file:// with no request, and opens again', async () => {
  const file = await download(await awkwardBuilder('One file'), 'Download the HTML file');
  const folder = mkdtempSync(join(tmpdir(), 'tree-games-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, file.name), file.buffer);

  const page = await site.newPage();
  const requests = recordRequests(page);
  await page.goto(pathToFileURL(join(folder, file.name)).href);
  expect(await page.locator('main > h1').innerText()).toBe(AWKWARD_TITLE);
  await expectToPlay(page);
  expect(requests).toHaveLength(1);
  await expectToReopen(file, AWKWARD_TITLE);
});

it('the SCORM zip keeps awkward text as text, and opens again', async () => {
  const file = await download(await awkwardBuilder('Graded activity'), 'Download the SCORM zip');
  const visit = await installPackage(site, 'awkward', file.buffer)();
  expect(await visit.frame.title()).toBe(AWKWARD_TITLE);
  await expectToPlay(visit.frame);
  expect((await visit.leave()).errors).toEqual([]);
  await expectToReopen(file, AWKWARD_TITLE);
});

it('the Moodle snippet survives TinyMCE twice and the filters, and plays', async () => {
  const builder = await awkwardBuilder('Inside a page');
  const address = await host(builder, 'folder', 'Download tree-games.js');
  await field(builder, 'Address of tree-games.js').fill(`${address}?from=(n)&forcedownload=1`);
  const snippet = await field(builder, 'Code to paste').inputValue();

  const saved = await throughTinyMce(await throughTinyMce(snippet));
  expect(rewrittenByMoodle(saved)).toEqual([]);
  await expectToPlay(await site.open(saved, { head: '' }));
  await expectToReopen(snippetFile(saved));
});

it('the plain HTML snippet plays and opens again, but TinyMCE would delete it', async () => {
  const builder = await awkwardBuilder('Plain HTML');
  await host(builder, 'blog', 'Download tree-games.js');
  await field(builder, 'Address of tree-games.js').fill('/blog/');
  const snippet = await field(builder, 'Code to paste').inputValue();
  await expectToPlay(await site.open(snippet, { head: '' }));
  await expectToReopen(snippetFile(snippet));
  expect(await throughTinyMce(snippet)).not.toContain('trie-memory-game');
});

it('the iframe survives TinyMCE and the filters, holds the game whole, and opens again', async () => {
  const builder = await awkwardBuilder('Link or iframe');
  const address = await host(builder, 'frame', 'Download play.html');
  await field(builder, 'Address of play.html').fill(address);
  const saved = await throughTinyMce(await field(builder, 'Code to paste').inputValue());
  expect(rewrittenByMoodle(saved)).toEqual([]);

  const frame = (await site.open(saved, { head: '' })).frameLocator('iframe');
  await expectToPlay(frame);
  expect(
    await frame.locator('html').evaluate((page) => page.scrollHeight - page.clientHeight),
  ).toBe(0);
  await expectToReopen(snippetFile(saved));
});

it('a link with a long list plays from the files that the builder hands over', async () => {
  const words = Array.from({ length: 400 }, (_, index) => `lição${index}`);
  const builder = await awkwardBuilder('Link or iframe', words.join('\n'));
  const address = await host(builder, 'long', 'Download play.html');
  await field(builder, 'Address of play.html').fill(address);
  await host(builder, 'long', /Download words-\w+\.txt/);

  const page = await site.newPage();
  await page.goto(await field(builder, 'Link to share').inputValue());
  await expectToPlay(page, words);
});
