import { expect, test } from 'vitest';
import { LANGUAGES, message, supportedLanguage, translate } from '../../src/core/phrase.js';
import { moves } from '../../src/logic-tree/strings/play.js';

const phrasesIn = (value) =>
  typeof value !== 'object'
    ? []
    : typeof value.en === 'string'
      ? [value]
      : Object.values(value).flatMap(phrasesIn);

const ALL = phrasesIn(import.meta.glob('../../src/**/strings/*.ts', { eager: true }));
const placeholders = (text) => [...new Set(text.match(/\{\w+/g))].sort();

test('every phrase asks for the same values in every language', () => {
  expect(ALL.length).toBeGreaterThan(150);
  for (const phrase of ALL) {
    for (const language of LANGUAGES) {
      expect(phrase[language], phrase.en).toBeTruthy();
      expect(placeholders(phrase[language]), phrase[language]).toEqual(placeholders(phrase.en));
    }
  }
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
  expect(translate(message(moves, { count }), language)).toBe(expected);
});

test('a value that looks like a placeholder stays text', () => {
  expect(translate(message({ en: '{a} {b}' }, { a: '{b} $&', b: 'x' }), 'en')).toBe('{b} $& x');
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
