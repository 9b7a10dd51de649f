import type { Score } from '../core/contract.js';

/** An xAPI agent, with exactly one of the four identifiers. */
export type Actor = { objectType?: 'Agent'; name?: string } & (
  | { mbox: string }
  | { mbox_sha1sum: string }
  | { openid: string }
  | { account: { homePage: string; name: string } }
);

export interface StatementOptions {
  /** Who played. */
  actor: Actor;
  /** The IRI by which the host knows this activity, such as the address of its page. */
  activityId: string;
  /** A UUID for the statement. With it, a record store takes a statement that is sent twice once. */
  id?: string;
}

/** An xAPI 1.0.3 statement. The record store adds its `timestamp`, and an `id` if it has none. */
export interface Statement {
  id?: string;
  actor: Actor;
  verb: { id: string; display: Record<string, string> };
  object: { objectType: 'Activity'; id: string; definition: { type: string } };
  result: {
    score: { scaled: number; raw: number; min: number; max: number };
    completion: boolean;
    /** Present once the run's grade is final. */
    success?: boolean;
    /** Of the stage just finished. */
    duration: string;
    extensions: Record<string, Score>;
  };
}

const ADL = 'http://adlnet.gov/expapi';
const SCORE_EXTENSION = 'urn:tree-games:score';

/** Only the stage that ends a run passes or fails it, so a report counts each run once. */
function verbFor({ graded, completed, passed }: Score) {
  if (!graded) return 'interacted';
  if (!completed) return 'progressed';
  return passed ? 'passed' : 'failed';
}

/** The statement for one `game-score` event, for the host to send to its record store. */
export function toStatement(score: Score, { actor, activityId, id }: StatementOptions): Statement {
  const verb = verbFor(score);
  return {
    ...(id !== undefined && { id }),
    actor,
    verb: { id: `${ADL}/verbs/${verb}`, display: { 'en-US': verb } },
    object: {
      objectType: 'Activity',
      id: activityId,
      definition: { type: `${ADL}/activities/assessment` },
    },
    result: {
      score: {
        scaled: score.scaled,
        raw: Math.round(score.scaled * 10_000) / 100,
        min: 0,
        max: 100,
      },
      completion: score.completed,
      ...(score.completed && { success: score.passed }),
      // xAPI keeps durations to a hundredth of a second.
      duration: `PT${Math.round(score.durationMs / 10) / 100}S`,
      extensions: { [SCORE_EXTENSION]: score },
    },
  };
}
