import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nextStage, placeOf, scoreOf } from '../../../src/core/run.js';
import { wordLength } from '../../../src/trie-memory/model/characters.js';
import {
  act,
  answer,
  begin,
  memoryConfig,
  playRounds,
  wordsOf,
  wordsOfLength,
} from '../../support/runs.js';

const roundsOf = (words, count, options, settings) =>
  playRounds(memoryConfig(settings, words), count, options).rounds;
const lengths = (round) => round.map(wordLength).sort((a, b) => a - b);

describe('dealing', () => {
  test.each(['en', 'pt', 'es'])(
    'round r of the built-in %s list has six words of 3 + r letters',
    (wordsLang) => {
      roundsOf(undefined, 15, {}, { wordsLang }).forEach((round, place) =>
        expect(lengths(round)).toEqual(Array(6).fill(4 + place)),
      );
    },
  );

  test('length leaves out combining marks and counts an astral letter once', () => {
    expect(['काम', 'ação', '𠮷野'].map(wordLength)).toEqual([2, 4, 2]);
  });

  test('the nearest lengths fill in', () => {
    const words = [
      ...wordsOfLength(4, 2),
      ...wordsOfLength(3, 1),
      ...wordsOfLength(6, 3),
      ...wordsOfLength(9, 9),
    ];
    expect(lengths(roundsOf(words, 1)[0])).toEqual([3, 4, 4, 6, 6, 6]);
  });

  test('from round 20 lengths are mixed, up to 22', () => {
    const words = Array.from({ length: 27 }, (_, extra) => wordsOfLength(4 + extra, 30)).flat();
    const late = roundsOf(words, 40).slice(19).flatMap(lengths);
    expect(new Set(late).size).toBeGreaterThan(15);
    expect(Math.max(...late)).toBe(22);
  });

  test.each([
    [
      'six words of 3 to 11 letters',
      ['sol', 'casa', 'janela', 'caderno', 'borboleta', 'computadora'],
    ],
    ['seven words of 22 letters', wordsOfLength(22, 7)],
  ])('%s give six different words in every round', (_, words) => {
    expect(roundsOf(words, 25, { hits: 4 }).map((round) => new Set(round).size)).toEqual(
      Array(25).fill(6),
    );
  });

  test('no word returns until the list is used up, and then missed words come first', () => {
    const list = fc.uniqueArray(fc.stringMatching(/^[a-z]{2,25}$/), {
      minLength: 6,
      maxLength: 150,
      size: 'max',
    });
    fc.assert(
      fc.property(list, fc.string(), (words, seed) => {
        const firstPass = Math.floor(words.length / 6);
        const rounds = roundsOf(words, 2 * firstPass + 2, { hits: 5, seed });
        expect(new Set(rounds.slice(0, firstPass).flat()).size).toBe(6 * firstPass);
        expect(new Set(rounds.slice(0, firstPass + 1).flat()).size).toBe(words.length);

        const unused = words.filter((word) => !rounds.slice(0, firstPass).flat().includes(word));
        const missed = rounds.slice(0, firstPass).map((round) => round[5]);
        const next = rounds.slice(
          firstPass,
          firstPass + Math.ceil((unused.length + missed.length) / 6),
        );
        expect(next.flat()).toEqual(expect.arrayContaining(missed));
      }),
      { numRuns: 60 },
    );
  });

  test('words that are equal under `match` never share a round, and both get their turn', () => {
    for (let seed = 0; seed < 30; seed++) {
      const rounds = roundsOf(
        ['avó', 'avô', 'Avo', ...wordsOfLength(3, 6)],
        6,
        { seed: `${seed}` },
        { match: 'ignore-accents' },
      );
      for (const round of rounds)
        expect(round.filter((word) => /^av/i.test(word)).length).toBeLessThan(2);
      expect(new Set(rounds.flat()).size).toBe(9);
    }
  });

  test('a list with fewer than six different words is refused', () => {
    expect(() => memoryConfig({}, ['a', 'A', 'b', 'c', 'd', 'e'])).toThrow('5 different words');
  });

  // Hosts rely on these. If it fails, mend the dealing, not the test.
  test('a fixed seed gives fixed rounds', () => {
    const words = [3, 4, 5, 6, 9, 23].flatMap((length) => wordsOfLength(length, 22));
    const rounds = roundsOf(words, 30, { hits: 4, seed: 'fixed ☃' });
    expect(
      [0, 1, 2, 19, 22, 29].map((round) =>
        rounds[round].map((word) => words.indexOf(word)).join(' '),
      ),
    ).toMatchInlineSnapshot(`
      [
        "36 39 38 41 33 40",
        "48 51 54 50 52 65",
        "67 68 69 83 84 77",
        "13 8 16 2 18 17",
        "77 40 65 84 52 33",
        "70 89 7 21 88 90",
      ]
    `);
  });
});

describe('time', () => {
  const limit = (settings, stage, ...actions) => {
    const config = memoryConfig(settings);
    const run = act(config, { ...begin(config), stage }, ...actions);
    return config.rules.deadline(run.play, placeOf(run))?.atMs ?? null;
  };

  test('`auto` gives 10 / sqrt(r) seconds, which the player may double or turn off', () => {
    expect([limit({}, 1), limit({}, 2), limit({}, 4)]).toEqual([10_000, 7071, 5000]);
    expect(['double', 'unlimited'].map((pace) => limit({}, 4, { kind: 'pace', pace }))).toEqual([
      10_000,
      null,
    ]);
  });

  test('the teacher’s time holds, whatever the player chose', () => {
    expect(limit({ showTime: 3 }, 4, { kind: 'pace', pace: 'unlimited' })).toBe(3000);
    expect(limit({ showTime: 'off' }, 4)).toBeNull();
  });
});

describe('checking', () => {
  const config = memoryConfig();
  const run = begin(config);
  const words = wordsOf(config, run);

  test('takes what is still in the field, and reports each word', () => {
    const checked = act(
      config,
      run,
      { kind: 'memorised' },
      { kind: 'answer', typed: words[2] },
      { kind: 'check', typed: words[0] },
    );
    expect(scoreOf(config, checked)).toMatchObject({
      showTimeMs: 10_000,
      words: words.map((word, place) => ({ word, recalled: place === 0 || place === 2 })),
    });
  });

  test('four hits go on, and three end the game', () => {
    expect(
      [4, 3].map((hits) => nextStage(config, answer(config, run, words.slice(0, hits))).stage),
    ).toEqual([2, 1]);
  });

  test('letter case follows the page’s language where `words-lang` is not set', () => {
    const turkish = memoryConfig({}, ['Irmak', ...'abcde']);
    const hits = (lang) => answer(turkish, begin(turkish, 'seed', lang), ['ırmak']).points;
    expect([hits('tr-TR'), hits('en')]).toEqual([1, 0]);
  });

  test('no answer is taken while the words are on show', () => {
    expect(
      act(config, run, { kind: 'answer', typed: words[0] }, { kind: 'check', typed: '' }),
    ).toBe(run);
  });
});
