import { absent, flag, list, oneOf, optional, record, storedAs, whole } from '../../core/codec.js';
import { storedRunV1, storedRunV2, type StoredFormat } from '../../core/stored-format.js';
import { MAX_GATES, MAX_INPUTS, MAX_PINS, TASKS, type Move } from './level.js';
import { IDEAS, netMoves, type Answer, type FinishedLevel, type LogicPlay } from './play.js';

const LONGEST_SAVED_TRAIL = MAX_GATES + MAX_PINS;
const move = record<Move>({ node: whole(2 * MAX_GATES), kind: oneOf('switch', 'pin') });

const firstFields = {
  lesson: optional(whole()),
  hand: whole(MAX_PINS),
  pointsRewarded: whole(),
  trail: storedAs<readonly Move[], readonly Move[]>(
    list(move, LONGEST_SAVED_TRAIL),
    (trail) => (trail.length > LONGEST_SAVED_TRAIL ? netMoves(trail) : trail),
    (trail) => trail,
  ),
  moves: whole(),
  hinted: flag,
};

const playV1 = storedAs<LogicPlay, LogicPlay>(
  record<LogicPlay>({
    ...firstFields,
    end: oneOf(null, 'won', 'skipped'),
    known: list(oneOf('not', 'hidden', 'pins', 'pin-needed'), 4),
    last: optional(
      record<FinishedLevel>({
        achieved: whole(),
        target: whole(),
        task: absent('light'),
        skipped: absent(false),
        stage: absent(null),
        hints: absent(null),
      }),
    ),
    taught: absent([]),
    answers: absent([]),
    hints: absent(null),
  }),
  (play) => play,
  (play) => ({
    ...play,
    taught: play.lesson === null ? ['light'] : [],
    hints: play.moves === 0 ? 0 : null,
  }),
);

const task = oneOf(...TASKS);

const playV2 = record<LogicPlay>({
  ...firstFields,
  end: oneOf(null, 'won', 'skipped', 'checked'),
  known: list(oneOf(...IDEAS), IDEAS.length),
  last: optional(
    record<FinishedLevel>({
      achieved: whole(),
      target: whole(),
      task,
      skipped: flag,
      stage: optional(whole()),
      hints: optional(whole()),
    }),
  ),
  taught: list(task, TASKS.length),
  answers: list(oneOf<Answer>(null, false, true, 'hinted'), 2 ** MAX_INPUTS),
  hints: optional(whole()),
});

export const format: StoredFormat<LogicPlay> = {
  name: 'logic-tree',
  version: 2,
  codec: storedRunV2(playV2),
  earlier: { 1: storedRunV1(playV1) },
};
