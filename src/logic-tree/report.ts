import type { Score } from '../core/contract.js';
import type { StageReport } from '../core/stage-report.js';

/** What the logic tree adds to a score. */
export interface LevelDetails {
  /** Logic tree: moves spent on this level. */
  moves?: number;
  /** Logic tree: the least moves that win this level. */
  par?: number;
}

export const reportLevel = ({ moves, par, stageScaled }: Score & LevelDetails): StageReport => ({
  about: 'level',
  lines: [{ expected: String(par ?? 0), given: String(moves ?? 0), grade: stageScaled }],
});
