import type { Score } from '../core/contract.js';
import { fieldsOf } from '../core/fields.js';
import type { StageReport } from '../core/stage-report.js';
import { bestOf, type Best } from '../lms/best.js';
import { reportOf } from '../reports.js';

export interface StageRecord extends StageReport {
  readonly stage: number;
  readonly durationMs: number;
}

/** A run as its attempt will tell it. The game's own state holds only the last stage's lines. */
export interface RunRecord extends Pick<Score, 'seed' | 'run' | 'scaled' | 'passed' | 'completed'> {
  readonly stages: readonly StageRecord[];
}

/** What the host keeps beside the game's state. */
export interface Ledger {
  readonly best: Best | null;
  readonly latest: RunRecord | null;
  /** Finished runs that the host hasn't been told of. */
  readonly unsent: readonly RunRecord[];
}

export const EMPTY_LEDGER: Ledger = { best: null, latest: null, unsent: [] };

export const KEPT_VERSION = 1;

/** What `getCurrentState()` gave on an earlier visit, if it is that. */
export function readKept(kept: unknown): { state: string; ledger: Ledger } | null {
  const { version, state, ledger } = fieldsOf(kept);
  const isOurs = version === KEPT_VERSION && Array.isArray(fieldsOf(ledger).unsent);
  return isOurs && typeof state === 'string' ? { state, ledger: ledger as Ledger } : null;
}

const stagesOf = ({ latest }: Ledger, { seed }: Score) =>
  latest?.seed === seed ? latest.stages : [];

function withRun(ledger: Ledger, score: Score, stages: readonly StageRecord[]): Ledger {
  const { seed, run, scaled, passed, completed } = score;
  const latest = { seed, run, scaled, passed, completed, stages };
  return {
    best: bestOf(ledger.best, score),
    latest,
    unsent: completed ? [...ledger.unsent, latest] : ledger.unsent,
  };
}

/** Records the stage of a `game-score` event. */
export function afterStage(ledger: Ledger, score: Score): Ledger {
  const report = reportOf(score);
  if (!score.graded || !report) return ledger;
  const { stage, durationMs } = score;
  const earlier = stagesOf(ledger, score).filter((record) => record.stage < stage);
  return withRun(ledger, score, [...earlier, { ...report, stage, durationMs }]);
}

/** A run opens finished, with no event, where the teacher has since lowered its stages. */
export function afterResuming(ledger: Ledger, score: Score | null): Ledger {
  const isCounted = ledger.latest?.completed && ledger.latest.seed === score?.seed;
  if (!score?.completed || isCounted) return ledger;
  const graded = stagesOf(ledger, score).filter(({ stage }) => stage <= score.stages);
  return withRun(ledger, score, graded);
}
