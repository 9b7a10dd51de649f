import { describe, expect, it } from 'vitest';
import { en } from '../../../src/trie-memory/words/en.js';
import { es } from '../../../src/trie-memory/words/es.js';
import { pt } from '../../../src/trie-memory/words/pt.js';

const lengthOf = (word: string): number => [...word].length;
const withoutAccents = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');
const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

const wordsOf = (text: string): string[] => text.trim().split(/[ \n]/);

const lists = {
  en: wordsOf(en),
  pt: wordsOf(pt),
  es: wordsOf(es),
};

describe.each(Object.entries(lists))('built-in %s word list', (_language, words) => {
  const countOfLength = (length: number): number =>
    words.filter((word) => lengthOf(word) === length).length;

  it.each(range(4, 13))('has 40 words of length %i', (length) => {
    expect(countOfLength(length)).toBe(40);
  });

  it.each(range(14, 18))('has 12 words of length %i', (length) => {
    expect(countOfLength(length)).toBe(12);
  });

  it.each(range(19, 22))('has at most 3 words of length %i', (length) => {
    expect(countOfLength(length)).toBeLessThanOrEqual(3);
  });

  it('has no word shorter than 4 or longer than 22', () => {
    expect(words.filter((word) => lengthOf(word) < 4 || lengthOf(word) > 22)).toEqual([]);
  });

  it.each(range(4, 13))('has at most 10 words of length %i that end in -mente', (length) => {
    const adverbs = words.filter((word) => lengthOf(word) === length && word.endsWith('mente'));
    expect(adverbs.length).toBeLessThanOrEqual(10);
  });

  it('has no word together with its plural in -s or -es', () => {
    const bare = new Set(words.map(withoutAccents));
    expect([...bare].filter((word) => bare.has(`${word}s`) || bare.has(`${word}es`))).toEqual([]);
  });

  it('is in NFC', () => {
    expect(words.filter((word) => word !== word.normalize('NFC'))).toEqual([]);
  });

  it('uses lower-case letters only', () => {
    expect(words.filter((word) => !/^\p{Ll}+$/u.test(word))).toEqual([]);
  });

  it('has no two words that are equal once accents are dropped', () => {
    const bare = words.map(withoutAccents);
    expect(bare.filter((word, index) => bare.indexOf(word) !== index)).toEqual([]);
  });
});
