import { expect, test } from 'vitest';
import { beginRun, nextStage, scoreOf } from '../../src/core/run.js';
import {
  act,
  answer,
  begin,
  logicCourse,
  memoryCourse,
  winLevel,
  wordsOf,
} from '../support/courses.js';

function scoresFor(course, hitsByRound) {
  let run = begin(course);
  return hitsByRound.map((hits) => {
    run = answer(course, run, wordsOf(course, run).slice(0, hits));
    const score = scoreOf(course, run);
    run = nextStage(course, run);
    return score;
  });
}

test('the grade is the mean over all graded stages, and only the last completes the run', () => {
  expect(scoresFor(memoryCourse({ stages: 2 }), [6, 4])).toMatchObject([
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
  const [, ...endless] = scoresFor(memoryCourse({ stages: 1 }), [5, 6, 1]);
  const kept = { graded: false, scaled: 5 / 6, completed: true, passed: true };
  expect(endless).toMatchObject([
    { ...kept, stage: 2, stageScaled: 1, points: 11 },
    { ...kept, stage: 3, stageScaled: 1 / 6, points: 12 },
  ]);
});

test('a game over completes the run, with unplayed rounds at 0', () => {
  expect(scoresFor(memoryCourse(), [6, 3])[1]).toMatchObject({
    scaled: 0.3,
    graded: true,
    completed: true,
    passed: false,
  });
});

test('a grade exactly at the pass mark passes, whatever floating point makes of it', () => {
  const score = scoresFor(
    memoryCourse({ stages: 10, passMark: 70 }),
    [4, 4, 4, 4, 4, 4, 4, 4, 5, 5],
  ).at(-1);
  expect(score.scaled).toBeCloseTo(0.7, 12);
  expect(score.passed).toBe(true);
  expect(scoresFor(memoryCourse({ stages: 1, passMark: 67 }), [4])[0].passed).toBe(false);
});

test('run n plays the seed with #n after it', () => {
  const course = logicCourse();
  const second = beginRun(course, 'a', 'en', begin(course, 'a'));
  expect(scoreOf(course, winLevel(course, second))).toMatchObject({ run: 2, seed: 'a#2' });
});

test('a finished stage takes no further action', () => {
  const course = logicCourse();
  const won = winLevel(course, begin(course));
  expect(act(course, won, { kind: 'skip' }, { kind: 'undo' }, { kind: 'hint' })).toBe(won);
});
