// @vitest-environment jsdom
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { JSDOM } from 'jsdom';
import { describe, expect, it } from 'vitest';
import { hostedAddress } from '../../src/builder/exports/addresses.js';
import { fileName } from '../../src/builder/exports/file-name.js';
import { singlePage } from '../../src/builder/exports/page.js';
import { readExportedFile, readExportedText } from '../../src/builder/exports/read-export.js';
import { scormPackage } from '../../src/builder/exports/scorm-package.js';
import * as snippets from '../../src/builder/exports/snippets.js';
import { activityWith, AWKWARD_TITLE, AWKWARD_WORDS, SMALL_FILES } from './support/activities.js';
import { FILTERED_TEXT, rewrittenByMoodle } from './support/moodle-filters.js';

const awkward = activityWith(
  'trie-memory',
  { words: AWKWARD_WORDS.join('\n'), seed: ' "7" (n) ', match: 'ignore-accents' },
  { title: AWKWARD_TITLE },
);
const manifestOf = (activity) => {
  const xml = strFromU8(unzipSync(scormPackage(activity, SMALL_FILES))['imsmanifest.xml']);
  return new JSDOM(xml, { contentType: 'text/xml' }).window.document;
};
const valuesOf = (document, attribute) =>
  [...document.querySelectorAll(`[${attribute}]`)].map((node) => node.getAttribute(attribute));

describe('the SCORM package', () => {
  it('has a SCORM 1.2 manifest at its root that lists every other file', () => {
    const manifest = manifestOf(awkward);
    const [resource] = manifest.querySelectorAll('resources > resource');
    const attribute = (selector, name) => manifest.querySelector(selector).getAttribute(name);
    expect(manifest.documentElement.namespaceURI).toBe(
      'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
    );
    expect(manifest.querySelector('metadata > schemaversion').textContent).toBe('1.2');
    expect(attribute('organizations', 'default')).toBe(attribute('organization', 'identifier'));
    expect(attribute('item', 'identifierref')).toBe(resource.getAttribute('identifier'));
    expect(resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype')).toBe(
      'sco',
    );
    expect(Object.keys(unzipSync(scormPackage(awkward, SMALL_FILES)))).toEqual([
      'imsmanifest.xml',
      ...valuesOf(resource, 'href'),
    ]);
    expect(valuesOf(resource, 'href')).toContain(resource.getAttribute('href'));
    expect(manifest.documentElement.outerHTML).not.toMatch(/masteryscore/i);
  });

  it('keeps its identifiers, on which Moodle hangs the students’ results', () => {
    for (const activity of [awkward, activityWith('logic-tree')]) {
      expect(valuesOf(manifestOf(activity), 'identifier')).toEqual([
        'tree-games',
        'tree-games-organization',
        'tree-games-item',
        'tree-games-resource',
      ]);
    }
  });

  it.each([
    [AWKWARD_TITLE, AWKWARD_TITLE],
    ['a\0\x0b\x1bb\uffff\ud800 ]]> 🌳', 'a b  ]]> 🌳'],
    ['\x01', 'Memória de palavras'],
    ['🌳'.repeat(300), '🌳'.repeat(200)],
  ])('writes title %# as well-formed XML', (title, expected) => {
    const manifest = manifestOf({ ...awkward, title });
    expect(manifest.querySelector('item > title').textContent).toBe(expected);
  });
});

it('keeps text as text and scripts as scripts in the single page', () => {
  const { window } = new JSDOM(singlePage(awkward, SMALL_FILES), { runScripts: 'dangerously' });
  const { document } = window;
  expect([window.said, window.bridged]).toEqual(['</SCRIPT><!--<script>', true]);
  expect([document.title, document.querySelector('h1').textContent]).toEqual([
    AWKWARD_TITLE,
    AWKWARD_TITLE,
  ]);
  expect([...document.querySelectorAll('body *')].map((node) => node.localName)).toEqual([
    'main',
    'h1',
    'trie-memory-game',
    'script',
    'script',
  ]);
});

describe('snippets', () => {
  const address = `https://example.org/${FILTERED_TEXT}/"a b"/x.html`;
  const filtered = activityWith('trie-memory', {
    words: FILTERED_TEXT,
    seed: '8-o',
    music: address,
  });

  it('hold nothing that Moodle’s filters rewrite', () => {
    const frame = snippets.frameSnippet(filtered, snippets.playLink(filtered, address));
    expect(rewrittenByMoodle(address)).toHaveLength(32);
    expect(rewrittenByMoodle(snippets.placeholderSnippet(filtered, address, 'a'))).toEqual([]);
    expect(rewrittenByMoodle(frame)).toEqual([]);
  });

  it('escape an address without changing where it leads', () => {
    const { music } = readExportedText(
      snippets.placeholderSnippet(filtered, 'x.js', 'a'),
    ).attributes;
    expect(decodeURIComponent(music)).toBe(address);
  });

  it.each(['placeholderSnippet', 'tagSnippet'])(
    '%s has one line to a tag, with no raw >',
    (form) => {
      const lines = snippets[form](awkward, 'tree-games.js', 'a').split('\n');
      expect(lines.map((line) => line.match(/[<>]/g).join(''))).toEqual(['<><>', '<><>']);
    },
  );

  it('move content that is too long for a link into a file', () => {
    const words = Array.from({ length: 500 }, (_, index) => `word${index}`).join('\n');
    const link = snippets.playLink(activityWith('trie-memory', { words }), 'play.html?download=1');
    expect(link.contentFile.text).toBe(words);
    expect(Object.fromEntries(new URL(link.address, 'https://example.org').searchParams)).toEqual({
      game: 'trie-memory',
      lang: 'pt',
      'words-url': link.contentFile.name,
    });
  });
});

it('reads back any text from every export', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 3 }),
    fc.constantFrom(...AWKWARD_WORDS, '"', '\n', '\r\n', '\t', '%41', '+', '#', '&lang=es'),
  );
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => `a${pieces.join('')}`);
  const property = fc.property(text, text, (words, seed) => {
    const activity = activityWith('trie-memory', { words, seed, stages: '3' });
    const titled = { ...activity, title: AWKWARD_TITLE };
    const link = snippets.playLink(activity, 'https://example.org/play.html');
    expect(readExportedFile(scormPackage(titled, SMALL_FILES))).toEqual(titled);
    expect(readExportedText(singlePage(titled, SMALL_FILES))).toEqual(titled);
    for (const exported of [
      snippets.placeholderSnippet(activity, 'tree-games.js', 'a'),
      snippets.tagSnippet(activity, 'tree-games.js', 'a'),
      snippets.frameSnippet(activity, link),
      link.address,
    ]) {
      expect(readExportedText(exported)).toEqual(activity);
    }
  });
  fc.assert(property, { numRuns: 40 });
});

it.each([
  ['', 'x.js'],
  [' https://example.org/a/b.js?forcedownload=1 ', 'https://example.org/a/b.js?forcedownload=1'],
  ['https://example.org/games/', 'https://example.org/games/x.js'],
  ['https://example.org', 'https://example.org/x.js'],
  ['/files/', '/files/x.js'],
  ['C:\\Users\\me\\x.js', null],
  ['file:///home/x.js', null],
  ['javascript:void 0', null],
  ['example.org/x.js', null],
  ['https://', null],
])('takes the hosted address %j as %j', (written, address) => {
  expect(hostedAddress(written, 'x.js')).toBe(address);
});

it.each([
  ['', 'memoria-de-palavras.zip'],
  ['../Lição 3: “Água”', 'licao-3-agua.zip'],
  ['単語', 'trie-memory.zip'],
])('names the file for the title %j %s', (title, name) => {
  expect(fileName({ ...awkward, title }, '.zip')).toBe(name);
});
