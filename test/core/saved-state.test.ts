import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashText } from '../../src/core/hash.js';
import { isStageFinished, nextStage, scoreOf } from '../../src/core/run.js';
import { MAX_STATE_LENGTH, restoreRun, saveRun } from '../../src/core/saved-state.js';
import { gateIndexes } from '../logic-tree/model/reference.js';
import {
  act,
  answer,
  begin,
  logicCourse,
  memoryCourse,
  playRounds,
  puzzleOf,
  winLevel,
  wordsOf,
  wordsOfLength,
} from '../support/courses.js';

const reopen = (course, run, into = course) => restoreRun(into, saveRun(course, run), null);
const signed = (body) => `${body}.${hashText(body).toString(36)}`;

/** Each game turns a pair of numbers into an action that suits the moment. */
const GAMES = {
  'logic-tree': {
    course: logicCourse({ stages: 3, nodes: 5, tutorial: true }),
    actionFor(course, run, choice, target) {
      const { level, cheapest } = puzzleOf(course, run);
      const gates = gateIndexes(level.nodes);
      const kind = ['switch', 'switch', 'pin', 'undo', 'reset', 'hint', 'skip', 'next-lesson'][
        choice
      ];
      return kind
        ? { kind, node: gates[target % gates.length] }
        : cheapest.moves[target % cheapest.moves.length];
    },
  },
  'trie-memory': {
    course: memoryCourse({ stages: 3 }, [...wordsOfLength(4, 9), 'avó', 'Avó', 'sol']),
    actionFor(course, run, choice, target) {
      const words = wordsOf(course, run);
      const others = [
        { kind: 'memorised' },
        { kind: 'memorised' },
        { kind: 'take-back' },
        { kind: 'pace', pace: 'double' },
        { kind: 'answer', typed: `ñ😀${target}` },
        { kind: 'check', typed: words.slice(target % 3).join() },
      ];
      return others[choice] ?? { kind: 'answer', typed: words[target % 6] };
    },
  },
};

describe.each(Object.keys(GAMES))('%s', (id) => {
  const { course, actionFor } = GAMES[id];
  const steps = fc.array(fc.tuple(fc.nat(11), fc.nat(50)), { minLength: 20, maxLength: 80 });

  function play(choices, afterEach = (run) => run) {
    let run = begin(course);
    return choices.map(([choice, target]) => {
      run = isStageFinished(run)
        ? nextStage(course, run)
        : act(course, run, actionFor(course, run, choice, target));
      return (run = afterEach(run));
    });
  }

  test('saving and restoring after every action changes no score', () => {
    let scored = 0;
    fc.assert(
      fc.property(steps, (choices) => {
        const straight = play(choices).map((run) => scoreOf(course, run));
        const interrupted = play(choices, (run) => reopen(course, run).run);
        expect(interrupted.map((run) => scoreOf(course, run))).toEqual(straight);
        if (straight.at(-1)) scored++;
      }),
    );
    expect(scored).toBeGreaterThan(50);
  });

  test('any change to one character is noticed', () => {
    const state = saveRun(course, begin(course));
    for (let place = 0; place < state.length; place++) {
      const other = state[place] === 'B' ? 'C' : 'B';
      expect(
        restoreRun(course, state.slice(0, place) + other + state.slice(place + 1), null),
      ).toBeNull();
      expect(restoreRun(course, state.slice(0, place), null)).toBeNull();
    }
  });

  test('random text is refused', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => restoreRun(course, text, null) === null),
    );
  });

  test('a mutated state with a right checksum is refused, or can be played and saved', () => {
    let accepted = 0;
    fc.assert(
      fc.property(steps, fc.nat(), fc.constantFrom(...'ABCDGZ_'), (choices, at, digit) => {
        const [version, game, packed] = saveRun(course, play(choices).at(-1)).split('.');
        const place = at % packed.length;
        const mutated = packed.slice(0, place) + digit + packed.slice(place + 1);
        const restored = restoreRun(course, signed(`${version}.${game}.${mutated}`), null);
        if (!restored) return;
        accepted++;
        const run = nextStage(course, restored.run);
        const played = choices.reduce(
          (now, step) => act(course, now, actionFor(course, now, ...step)),
          run,
        );
        expect(scoreOf(course, played)?.scaled ?? 0).toBeLessThanOrEqual(1);
        expect(saveRun(course, played)).toMatch(/^[\w.-]+$/);
      }),
      { numRuns: 300 },
    );
    expect(accepted).toBeGreaterThan(20);
  });

  test('a newer version, another game and another seed are refused', () => {
    const state = saveRun(course, begin(course, 'mine'));
    const other = Object.values(GAMES).find((game) => game.course !== course).course;
    expect(restoreRun(course, state, 'mine').run.seed).toBe('mine');
    expect(restoreRun(course, state, 'yours')).toBeNull();
    expect(restoreRun(other, state, null)).toBeNull();
    expect(restoreRun(course, signed(`tg2.${id}.${state.split('.')[2]}`), null)).toBeNull();
  });
});

describe('changed content', () => {
  test('keeps finished levels and starts the current one again', () => {
    const course = logicCourse();
    const run = act(course, nextStage(course, winLevel(course, begin(course))), { kind: 'hint' });
    const changed = logicCourse({ nodes: 9 });
    const restored = reopen(course, run, changed);
    expect(restored).toMatchObject({ changed: true, run: { stage: 2, play: { moves: 0 } } });
    expect(scoreOf(changed, restored.run)).toEqual(scoreOf(course, run));
  });

  test('deals the current round from the new list', () => {
    const course = memoryCourse({}, wordsOfLength(5, 50));
    const changed = memoryCourse({}, wordsOfLength(3, 6));
    const { run } = reopen(course, playRounds(course, 2).run, changed);
    expect(wordsOf(changed, run).sort()).toEqual(wordsOfLength(3, 6));
    expect(scoreOf(changed, run)).toMatchObject({ stage: 2, scaled: 0.4, words: [] });
  });

  test.each([
    [1, { stage: 4 }, { scaled: 1, completed: true }],
    [4, { stage: 3 }, { scaled: 0.5, completed: false }],
  ])('two graded rounds and an endless one, reopened with %d stages', (stages, place, score) => {
    const [course, changed] = [memoryCourse({ stages: 2 }), memoryCourse({ stages })];
    const { run } = reopen(course, playRounds(course, 3).run, changed);
    expect(run).toMatchObject(place);
    expect(scoreOf(changed, run)).toMatchObject(score);
    expect(reopen(changed, run).changed).toBe(false);
  });
});

describe('the longest states', () => {
  // The last plane's code points take the most room.
  const longest = (length, last = 0) =>
    '\u{10fff0}'.repeat(length - 1) + String.fromCodePoint(0x10fff0 + last);
  const aged = (run) => ({ ...run, number: 1e6, elapsedMs: 1e10, points: 1e9 });

  function expectToFit(course, run) {
    const state = saveRun(course, run);
    expect(state).toMatch(/^[\w.-]+$/);
    expect(state.length).toBeLessThanOrEqual(MAX_STATE_LENGTH);
    expect(restoreRun(course, state, null).run.stage).toBe(run.stage);
    return state;
  }

  test('the logic tree at level 60, on 255 gates, after very many moves', () => {
    const course = logicCourse({ stages: 50, nodes: 255 });
    let run = begin(course, longest(128));
    while (run.stage < 60) {
      run = nextStage(course, winLevel(course, { ...run, play: { ...run.play, moves: 1e6 } }));
    }
    // Level 60 needs a pin, so no switch ends it.
    const gates = gateIndexes(puzzleOf(course, run).level.nodes).reverse();
    for (const node of [...gates, ...gates, ...gates, ...gates, ...gates]) {
      run = act(course, run, { kind: 'switch', node });
      if (run.play.trail.length % 43 === 0)
        expectToFit(course, { ...run, elapsedMs: 1e10, points: 1e9 });
    }
    expect(run.play.trail.length).toBeGreaterThan(600);
    expect(new Set(reopen(course, run).run.play.trail).size).toBe(run.play.trail.length / 5);
  });

  test('the memory game with every list at its limit and the longest answers', () => {
    const words = Array.from({ length: 61 }, (_, extra) =>
      wordsOfLength(4 + extra, extra < 10 ? 33_000 : 1100),
    ).flat();
    const course = memoryCourse({ stages: 50, wordsLang: 'zh-hant-hk-x-abcdefgh' }, words);
    let { run } = playRounds(course, 200, { hits: 4, seed: longest(128) });
    const typed = [0, 1, 2, 3, 4, 5].map((last) => ({ kind: 'answer', typed: longest(64, last) }));
    run = act(course, run, { kind: 'memorised' }, ...typed);
    expect(run.play.deck.missed).toHaveLength(100);
    // What only a second pass through so long a list would reach.
    const late = (count) => Array.from({ length: count }, (_, back) => words.length - 1 - back);
    const drawn = run.play.deck.drawn.map((_, shelf) => (shelf < 10 ? 33_000 : 1100));
    const deck = {
      pass: 1e6,
      drawn,
      waiting: late(12),
      missed: late(100),
      due: late(50),
      returned: late(50),
    };
    expectToFit(course, aged({ ...run, play: { ...run.play, deck } }));
  });
});

test('a state holds no word that the player has not typed', () => {
  const courseFor = (prefix) =>
    memoryCourse(
      {},
      wordsOfLength(4, 12).map((word) => prefix + word),
    );
  const [one, other] = ['a', 'b'].map(courseFor).map((course) => {
    const run = nextStage(course, answer(course, begin(course), wordsOf(course, begin(course))));
    return saveRun({ ...course, rules: { ...course.rules, fingerprint: 0 } }, run);
  });
  expect(one).toBe(other);
});

test.each(Object.keys(GAMES))('the version 1 fixture of %s opens whole', (id) => {
  const fixture = JSON.parse(readFileSync(`test/fixtures/states/${id}-v1.json`, 'utf8'));
  const course = (id === 'logic-tree' ? logicCourse : memoryCourse)(
    fixture.settings,
    fixture.content,
  );
  const { run, changed } = restoreRun(course, fixture.state, null);
  expect(changed).toBe(false);
  expect(scoreOf(course, run)).toEqual(fixture.score);
  expect(scoreOf(course, act(course, run, ...fixture.remainingActions))).toEqual(
    fixture.finalScore,
  );
});
