import { describe, expect, test } from 'vitest';
import * as english from '../../src/languages/en/index.js';
import { logicText } from '../../src/languages/game-text.js';
import { factsOf, supportedLanguage } from '../../src/languages/language.js';
import { message, phrasesOf, translate } from '../../src/languages/phrase.js';
import { builderCatalogues, gameCatalogues, hostCatalogues } from '../../src/languages/registry.js';

/** Every text of a catalogue, by its path. */
const textsIn = (catalogue, path = '') =>
  typeof catalogue === 'string'
    ? { [path]: catalogue }
    : Object.assign(
        {},
        ...Object.entries(catalogue).map(([key, inner]) => textsIn(inner, `${path}.${key}`)),
      );

const ENGLISH = textsIn({ ...english });
const placeholders = (text) => [...new Set(text.match(/\{\w+/g))].sort();

describe.each(['en', 'pt', 'es'])('the %s catalogue', (language) => {
  const texts =
    language === 'en'
      ? ENGLISH
      : textsIn({
          games: gameCatalogues[language],
          hosts: hostCatalogues[language],
          builder: builderCatalogues[language],
        });

  test('is complete, and asks for the same values as English', () => {
    expect(Object.keys(texts).length).toBeGreaterThan(150);
    expect(Object.keys(texts).sort()).toEqual(Object.keys(ENGLISH).sort());
    for (const [path, text] of Object.entries(texts)) {
      expect(text, path).toBeTruthy();
      expect(placeholders(text), path).toEqual(placeholders(ENGLISH[path]));
    }
  });

  test('gives every plural form', () => {
    const plurals = Object.values(texts).flatMap((text) => text.match(/\{\w+:[^}]*/g) ?? []);
    const { length } = factsOf(language).plurals.forms;
    expect(plurals).not.toEqual([]);
    expect(plurals.filter((forms) => forms.split('|').length !== length)).toEqual([]);
  });
});

test.each([
  ['en', 1, '1 move'],
  ['en', 0, '0 moves'],
  ['en', 12345, '12,345 moves'],
  ['pt', 0, '0 jogadas'],
  ['pt', 1, '1 jogada'],
  ['pt', 12345, '12.345 jogadas'],
  ['es', 1, '1 jugada'],
  ['es', 12345, '12.345 jugadas'],
])('plurals and numbers: %s %d', (language, count, expected) => {
  expect(translate(message(logicText.moves, { count }), language)).toBe(expected);
});

test('a value that looks like a placeholder stays text', () => {
  expect(
    translate(
      message(
        phrasesOf('{a} {b}', () => undefined),
        { a: '{b} $&', b: 'x' },
      ),
      'en',
    ),
  ).toBe('{b} $& x');
});

test('a language is found under any region or spelling', () => {
  expect(['pt-BR', 'PT_pt', ' es-419 ', 'en', 'fr', 'est', ''].map(supportedLanguage)).toEqual([
    'pt',
    'pt',
    'es',
    'en',
    undefined,
    undefined,
    undefined,
  ]);
});
