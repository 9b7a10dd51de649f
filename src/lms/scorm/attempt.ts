import type { Score } from '../../core/contract.js';
import { bestOf, type Best } from '../best.js';
import { percentage } from './formats.js';
import { interactionsOf, type Interaction } from './interactions.js';
import type { Found } from './session.js';

/** Moodle sends them all again at every visit, and about twice as many would pass PHP's limit. */
const MAX_INTERACTIONS = 400;

/** What the LMS should hold of a student's attempt. Plain JSON, and any two of one attempt merge. */
export interface Attempt {
  /** Times are `Date.now()`. This one is 0 where a package of version 1 began the attempt. */
  readonly beganAt: number;
  /** When its pass or fail was first stored, after which the student may begin another. */
  readonly endedAt: number | null;
  readonly state: string;
  /** When `state` was made. */
  readonly playedAt: number;
  readonly best: Best | null;
  readonly isOutOfRuns: boolean;
  /** By index. Those that the LMS already had are left out. */
  readonly interactions: Readonly<Record<number, Interaction>>;
}

export const hasBegun = ({ status }: Found) => !['', 'not attempted', 'browsed'].includes(status);

const higher = (one: Best | null, other: Best | null) => (other ? bestOf(one, other) : one);

/**
 * The result in a few characters. `count` makes each differ from the last, so that Moodle sends it
 * with every commit, and the next visit can mend a grade from it.
 */
export const noteOf = ({ beganAt, playedAt, best, isOutOfRuns }: Attempt, count: number) =>
  [
    'tg1',
    beganAt,
    playedAt,
    best ? percentage(best.scaled) : '',
    Number(!!best?.passed),
    Number(isOutOfRuns),
    count,
  ].join('_');

const NOTE_FORM = /^tg1_(\d+)_(\d+)_([\d.]*)_([01])_([01])_/;

export function attemptFrom(found: Found): Attempt {
  const [, beganAt, playedAt = 0, grade, passed, isOutOfRuns] = NOTE_FORM.exec(found.note) ?? [];
  const noted = grade ? { scaled: Number(grade) / 100, passed: passed === '1' } : null;
  const isPassed = found.status === 'passed';
  const held =
    isPassed || found.grade !== null
      ? { scaled: (found.grade ?? 0) / 100, passed: isPassed }
      : null;
  const isNew = !hasBegun(found) && !found.state;
  return {
    beganAt: Number(beganAt ?? (isNew ? Date.now() : 0)),
    endedAt: null,
    state: found.state,
    playedAt: Number(playedAt),
    best: higher(held, noted),
    isOutOfRuns: isOutOfRuns === '1',
    interactions: {},
  };
}

export const merged = (one: Attempt, other: Attempt): Attempt => ({
  // The later play has the state.
  ...(other.playedAt > one.playedAt ? other : one),
  beganAt: Math.min(one.beganAt, other.beganAt),
  endedAt: one.endedAt ?? other.endedAt,
  best: higher(one.best, other.best),
  isOutOfRuns: one.isOutOfRuns || other.isOutOfRuns,
  interactions: { ...other.interactions, ...one.interactions },
});

/** Another device's clock may be ahead, and this play is still the later one. */
export const withState = (attempt: Attempt, state: string): Attempt =>
  state === attempt.state
    ? attempt
    : { ...attempt, state, playedAt: Math.max(Date.now(), attempt.playedAt + 1) };

export const withResult = (attempt: Attempt, score: Score, runs?: number | null): Attempt => ({
  ...attempt,
  best: bestOf(attempt.best, score),
  isOutOfRuns: attempt.isOutOfRuns || (score.completed && score.run >= (runs ?? Infinity)),
});

/** Gives a stage the first free indexes from `firstIndex`, if all of its interactions fit. */
export function withStage(attempt: Attempt, score: Score, firstIndex: number): Attempt {
  const interactions = { ...attempt.interactions };
  let index = firstIndex;
  for (const interaction of interactionsOf(score)) {
    while (interactions[index]) index++;
    if (index >= MAX_INTERACTIONS) return attempt;
    interactions[index] = interaction;
  }
  return { ...attempt, interactions };
}

/** After `passed` or `failed` a student can only review, so `failed` waits for the last run. */
export function statusOf({ best, isOutOfRuns }: Attempt) {
  if (best?.passed) return 'passed';
  return isOutOfRuns ? 'failed' : 'incomplete';
}

/** Whether the LMS would hold another state or result for the one than for the other. */
export const differs = (one: Attempt, other: Attempt) =>
  one.state !== other.state ||
  statusOf(one) !== statusOf(other) ||
  percentage(one.best?.scaled ?? -1) !== percentage(other.best?.scaled ?? -1);

export const asStored = (attempt: Attempt): Attempt => ({
  ...attempt,
  endedAt: attempt.endedAt ?? (statusOf(attempt) === 'incomplete' ? null : Date.now()),
});
