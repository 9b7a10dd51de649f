import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { beginRun, isStageFinished, nextStage, scoreOf } from '../../../src/core/run.js';
import { generateLevel } from '../../../src/entries/engine.js';
import { hintAfter } from '../../../src/logic-tree/model/hint.js';
import { newIdeas, pinsHeld } from '../../../src/logic-tree/model/rules.js';
import { act, begin, logicCourse, puzzleOf, winLevel } from '../../support/courses.js';
import { gateIndexes } from './reference.js';

const switching = (node) => ({ kind: 'switch', node });
const pinning = (node) => ({ kind: 'pin', node });
const held = (course, run) => pinsHeld(run.play, puzzleOf(course, run));

describe('moves', () => {
  // Gate 0 is locked; 1 and 2 are switchable, and 2 is hidden and has a fixed pin.
  const course = logicCourse({}, '["(1 and? 0) and not (1 or?* 0)"]');
  const withPins = logicCourse(
    {},
    JSON.stringify({ ...puzzleOf(course, begin(course)).level, pins: 2 }),
  );

  test('points are 25 for a lit AND and 19 for a lit OR, doubled where hidden, times the grade', () => {
    const atPar = act(course, begin(course), switching(1), switching(2));
    expect(scoreOf(course, atPar)).toMatchObject({
      moves: 2,
      par: 2,
      stageScaled: 1,
      points: 25 + 19 + 50,
    });
    const wasteful = act(
      course,
      begin(course),
      switching(1),
      { kind: 'undo' },
      switching(1),
      switching(2),
    );
    expect(scoreOf(course, wasteful)).toMatchObject({ moves: 3, stageScaled: 2 / 3, points: 63 });
  });

  test('locked gates, sources and pins that are not held cost nothing and do nothing', () => {
    const run = begin(course);
    expect(act(course, run, switching(0), switching(3), switching(99), pinning(1))).toBe(run);
  });

  test('a pin costs its gate and those beneath, and cancels a fixed pin', () => {
    expect(scoreOf(withPins, act(withPins, begin(withPins), pinning(0)))).toMatchObject({
      moves: 3,
    });
    expect(
      scoreOf(withPins, act(withPins, begin(withPins), pinning(2), switching(1))),
    ).toMatchObject({ moves: 2 });
  });

  test('a gate takes one pin, and Undo and Reset return pins but no moves', () => {
    const pinned = act(withPins, begin(withPins), pinning(1), pinning(1), switching(1));
    expect([pinned.play.moves, held(withPins, pinned)]).toEqual([2, 1]);
    expect(act(withPins, pinned, { kind: 'undo' }).play).toMatchObject({
      moves: 2,
      trail: [pinning(1)],
    });
    const reset = act(withPins, pinned, { kind: 'reset' });
    expect([reset.play.moves, reset.play.trail, held(withPins, reset)]).toEqual([2, [], 2]);
  });

  test('Skip grades 0 and gives no points', () => {
    expect(scoreOf(course, act(course, begin(course), { kind: 'skip' }))).toMatchObject({
      stageScaled: 0,
      points: 0,
      completed: true,
    });
  });
});

describe('a run', () => {
  test('plays exactly the generated levels, growing up to 255 gates', () => {
    const course = logicCourse({ nodes: 200, growth: 30, features: 'not' });
    let run = begin(course, 's');
    for (const [place, nodes] of [200, 230, 255].entries()) {
      expect(puzzleOf(course, run).level).toEqual(
        generateLevel({ seed: 's', nodes, number: place + 1, features: ['not'] }),
      );
      expect(held(course, run)).toBe(0);
      run = nextStage(course, winLevel(course, run));
    }
  });

  test('goes from the teacher’s levels to generated ones, which start at `nodes`', () => {
    const course = logicCourse({ nodes: 6 }, '1 and? 0');
    const endless = nextStage(course, winLevel(course, begin(course, 's')));
    expect(puzzleOf(course, endless).level).toEqual(
      generateLevel({ seed: 's', nodes: 6, number: 2 }),
    );
  });

  test('starts with one pin, earns one for every 300 points, and holds three at most', () => {
    const course = logicCourse({ nodes: 12, stages: 20 });
    let [run, expected] = [begin(course), 1];
    const hands = new Set();
    while (run.stage <= 20) {
      const { pins } = puzzleOf(course, run).level;
      expect(held(course, run)).toBe(expected);
      hands.add(expected);
      const won = winLevel(course, run);
      expected = Math.min(
        3,
        expected - pins + Math.floor(won.points / 300) - Math.floor(run.points / 300),
      );
      run = nextStage(course, won);
    }
    expect([...hands].sort()).toEqual([1, 2, 3]);
  });

  test('tops the hand up for a level that needs a pin', () => {
    const course = logicCourse();
    let run = nextStage(course, act(course, begin(course), pinning(0)));
    expect(held(course, run)).toBe(0);
    while (run.stage < 4) run = nextStage(course, act(course, run, { kind: 'skip' }));
    expect(held(course, run)).toBe(1);
  });

  test('introduces one idea in each of the first four levels, and then none', () => {
    const course = logicCourse();
    let run = begin(course);
    const ideas = [1, 2, 3, 4, 5].map(() => {
      const fresh = newIdeas(run.play, puzzleOf(course, run));
      run = nextStage(course, winLevel(course, run));
      return fresh;
    });
    expect(ideas).toEqual([['pins'], ['not'], ['hidden'], ['pin-needed'], []]);
  });

  test('opens with a tutorial that scores nothing and is played once', () => {
    const course = logicCourse({ tutorial: true });
    let run = begin(course);
    for (const par of [1, 1, 2]) {
      expect(puzzleOf(course, run).cheapest.cost).toBe(par);
      run = act(course, winLevel(course, run), { kind: 'next-lesson' });
    }
    expect(run).toMatchObject({
      stage: 1,
      points: 0,
      last: null,
      play: { lesson: null, moves: 0 },
    });
    expect(act(course, begin(course), { kind: 'skip' })).toEqual(run);
    expect(beginRun(course, 'test', 'en', run).play.lesson).toBeNull();
  });
});

describe('hints', () => {
  function followHints(course, start) {
    let run = start;
    for (let steps = 0; steps < 100 && !isStageFinished(run); steps++) {
      const hint = hintAfter(puzzleOf(course, run).level, run.play.trail);
      run = act(course, run, { kind: 'hint' }, hint === 'undo' ? { kind: 'undo' } : hint);
    }
    expect(run.play.end).toBe('won');
    return run;
  }

  test('cost 2, once for the same board, and nothing where they are off', () => {
    const [on, off] = [logicCourse(), logicCourse({ hints: false })];
    expect(act(on, begin(on), { kind: 'hint' }, { kind: 'hint' }).play.moves).toBe(2);
    expect(act(off, begin(off), { kind: 'hint' }).play.moves).toBe(0);
  });

  test.each([
    [{}, 60],
    [{ nodes: 20, growth: 25 }, 3],
  ])('win every level of %j, and grade below 0.40 on average', (settings, runs) => {
    const course = logicCourse(settings);
    let total = 0;
    for (let seed = 0; seed < runs; seed++) {
      let run = begin(course, `hints ${seed}`);
      while (run.stage <= 10) run = nextStage(course, followHints(course, run));
      total += scoreOf(course, run).scaled;
    }
    if (process.env.FIGURES) console.log(settings, total / runs);
    expect(total / runs).toBeLessThan(0.4);
  });

  test('lead to a win from any mess, with no pin beyond the level’s own', () => {
    const course = logicCourse({ nodes: 9, growth: 0 });
    const mess = fc.array(fc.tuple(fc.constantFrom('switch', 'switch', 'pin'), fc.nat(8)));
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(1, 4), mess, (seed, stage, moves) => {
        const start = { ...begin(course, seed), stage };
        const { level } = puzzleOf(course, start);
        const run = act(
          course,
          start,
          ...moves.map(([kind, place]) => ({ kind, node: gateIndexes(level.nodes)[place] })),
        );
        const pins = ({ play }) => play.trail.filter(({ kind }) => kind === 'pin').length;
        expect(pins(followHints(course, run))).toBeLessThanOrEqual(Math.max(level.pins, pins(run)));
      }),
    );
  });
});
