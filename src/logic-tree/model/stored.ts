import { flag, list, oneOf, optional, record, storedAs, whole } from '../../core/codec.js';
import { storedRunV1, storedRunV2, type StoredFormat } from '../../core/stored-format.js';
import { MAX_GATES, MAX_PINS, type Move } from './level.js';
import { IDEAS, netMoves, type LogicPlay } from './play.js';

const LONGEST_SAVED_TRAIL = MAX_GATES + MAX_PINS;
const move = record<Move>({ node: whole(2 * MAX_GATES), kind: oneOf('switch', 'pin') });

const playV1 = record<LogicPlay>({
  lesson: optional(whole()),
  hand: whole(MAX_PINS),
  pointsRewarded: whole(),
  trail: storedAs(
    list(move, LONGEST_SAVED_TRAIL),
    (trail) => (trail.length > LONGEST_SAVED_TRAIL ? netMoves(trail) : trail),
    (trail) => trail,
  ),
  moves: whole(),
  hinted: flag,
  end: oneOf(null, 'won', 'skipped'),
  known: list(oneOf(...IDEAS), IDEAS.length),
  last: optional(record({ moves: whole(), par: whole() })),
});

export const format: StoredFormat<LogicPlay> = {
  name: 'logic-tree',
  version: 2,
  codec: storedRunV2(playV1),
  earlier: { 1: storedRunV1(playV1) },
};
