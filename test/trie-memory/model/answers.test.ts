import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkAnswers, pushAnswers } from '../../../src/trie-memory/model/answers.js';
import { characters } from '../../../src/trie-memory/model/characters.js';
import { matchKey } from '../../../src/trie-memory/model/match.js';
import { nearMiss } from '../../../src/trie-memory/model/near-miss.js';
import { bottomToTop, pop, stackOf } from '../../../src/trie-memory/model/stack.js';
import { buildTrie, search } from '../../../src/trie-memory/model/trie.js';

const MATCHES = ['exact', 'ignore-case', 'ignore-accents'];
const keyOf = matchKey('ignore-case', null);

function isHit(word, typed, match, lang = null) {
  const key = matchKey(match, lang);
  return checkAnswers([word], pushAnswers(null, typed, key, true).stack, key).recalled[0];
}

test.each([
  ["d'água", 'd’água', [true, true, true]],
  ['d’água', "d'água", [true, true, true]],
  ['guarda-chuva', 'guarda‑chuva', [true, true, true]],
  ['ice cream', ' ice \u00a0cream\u200b ', [true, true, true]],
  ['café', 'cafe\u0301', [true, true, true]],
  ['casa', 'Casa ', [false, true, true]],
  ['ΟΔΟΣ', 'οδοσ', [false, true, true]],
  ['león', 'leon', [false, false, true]],
  ['Ação', 'acao', [false, false, true]],
  ['काम', 'कम', [false, false, false]],
  ['がく', 'かく', [false, false, false]],
  ['мой', 'мои', [false, false, false]],
  ['casa', 'cas', [false, false, false]],
  ['casa', 'casas', [false, false, false]],
])('%s typed as %j, under each match', (word, typed, hits) => {
  expect(MATCHES.map((match) => isHit(word, typed, match))).toEqual(hits);
});

test('Turkish keeps its two kinds of i apart', () => {
  expect([
    isHit('ılık', 'ILIK', 'ignore-case', 'tr'),
    isHit('ilik', 'ILIK', 'ignore-case', 'tr'),
    isHit('izmir', 'İzmir', 'ignore-case'),
  ]).toEqual([true, false, true]);
});

describe('the stack', () => {
  const pushed = (before, typed, atCommas = true) => {
    const { stack, declined } = pushAnswers(stackOf(before), typed, keyOf, atCommas);
    return [bottomToTop(stack), declined.map(({ reason }) => reason)];
  };

  test.each([
    [['mesa'], 'Mesa', [['mesa'], ['repeat']]],
    [[], 'mesa, sapo,', [['mesa', 'sapo'], []]],
    [[], '猫、犬', [['猫', '犬'], []]],
    [[], '  ', [[], []]],
    [[...'abcde'], 'f,g', [[...'abcdef'], ['full']]],
    [[], 'x'.repeat(65), [[], ['too-long']]],
  ])('%j then %j', (before, typed, expected) => {
    expect(pushed(before, typed)).toEqual(expected);
  });

  test('keeps commas where the list has them', () => {
    expect(pushed([], 'yes, please', false)[0]).toEqual(['yes, please']);
  });

  test('gives back the last answer first', () => {
    expect(bottomToTop(pop(stackOf(['a', 'b', 'c'])))).toEqual(['a', 'b']);
  });
});

describe('the trie', () => {
  test('finds exactly its words, and follows any text as far as some word shares it', () => {
    const word = fc.string({
      unit: fc.constantFrom('a', 'b', 'ç', '😀'),
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(fc.uniqueArray(word), word, (words, text) => {
        const found = search(buildTrie(words), text);
        expect(found.word ?? -1).toBe(words.indexOf(text));
        const shared = [...text].filter((_, end) =>
          words.some((one) => one.startsWith([...text].slice(0, end + 1).join(''))),
        );
        expect(found.path).toHaveLength(shared.length);
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    ['น้ำแข็ง', ['น้ำ', 'แ', 'ข็', 'ง']],
    ['كَتب', ['كَ', 'ت', 'ب']],
    ['𠮷野👩‍🏫', ['𠮷', '野', '👩‍🏫']],
  ])('keeps the characters of %s whole', (word, expected) => {
    expect(characters(word)).toEqual(expected);
    expect(search(buildTrie([word]), word).path).toHaveLength(expected.length);
  });
});

test.each([
  ['leon', { kind: 'accent', typed: 'o', wanted: 'ó' }],
  ['Casa', { kind: 'case', wanted: 'c' }],
  ['cas', { kind: 'missing', wanted: 'a' }],
  ['casas', { kind: 'extra', typed: 's' }],
  ['caza', { kind: 'different', typed: 'z', wanted: 's' }],
  ['csaa', { kind: 'different', typed: 'sa', wanted: 'as' }],
  ['mesa', undefined],
])('the near miss %s', (typed, expected) => {
  expect(nearMiss(typed, ['león', 'casa'], matchKey('exact', null))).toEqual(
    expected && expect.objectContaining(expected),
  );
});
