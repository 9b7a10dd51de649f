import { expect, test } from 'vitest';
import { beginRun, nextStage, scoreOf } from '../../src/core/run.js';
import {
  act,
  answer,
  begin,
  logicConfig,
  memoryConfig,
  winLevel,
  wordsOf,
} from '../support/runs.js';

function scoresFor(config, hitsByRound) {
  let run = begin(config);
  return hitsByRound.map((hits) => {
    run = answer(config, run, wordsOf(config, run).slice(0, hits));
    const score = scoreOf(config, run);
    run = nextStage(config, run);
    return score;
  });
}

test('the grade is the mean over all graded stages, and only the last completes the run', () => {
  expect(scoresFor(memoryConfig({ stages: 2 }), [6, 4])).toMatchObject([
    {
      stage: 1,
      stageScaled: 1,
      scaled: 0.5,
      points: 6,
      graded: true,
      completed: false,
      passed: false,
    },
    {
      stage: 2,
      stageScaled: 4 / 6,
      scaled: (1 + 4 / 6) / 2,
      points: 10,
      graded: true,
      completed: true,
      passed: true,
    },
  ]);
});

test('endless play adds points and leaves the grade alone, also at a game over', () => {
  const [, ...endless] = scoresFor(memoryConfig({ stages: 1 }), [5, 6, 1]);
  const kept = { graded: false, scaled: 5 / 6, completed: true, passed: true };
  expect(endless).toMatchObject([
    { ...kept, stage: 2, stageScaled: 1, points: 11 },
    { ...kept, stage: 3, stageScaled: 1 / 6, points: 12 },
  ]);
});

test('a game over completes the run, with unplayed rounds at 0', () => {
  expect(scoresFor(memoryConfig(), [6, 3])[1]).toMatchObject({
    scaled: 0.3,
    graded: true,
    completed: true,
    passed: false,
  });
});

test('a grade exactly at the pass mark passes, whatever floating point makes of it', () => {
  const score = scoresFor(
    memoryConfig({ stages: 10, passMark: 70 }),
    [4, 4, 4, 4, 4, 4, 4, 4, 5, 5],
  ).at(-1);
  expect(score.scaled).toBeCloseTo(0.7, 12);
  expect(score.passed).toBe(true);
  expect(scoresFor(memoryConfig({ stages: 1, passMark: 67 }), [4])[0].passed).toBe(false);
});

test('run n plays the seed with #n after it', () => {
  const config = logicConfig();
  const second = beginRun(config, 'a', 'en', begin(config, 'a'));
  expect(scoreOf(config, winLevel(config, second))).toMatchObject({ run: 2, seed: 'a#2' });
});

test('a finished stage takes no further action', () => {
  const config = logicConfig();
  const won = winLevel(config, begin(config));
  expect(act(config, won, { kind: 'skip' }, { kind: 'undo' }, { kind: 'hint' })).toBe(won);
});
