import type { Outcome } from '../../core/rules.js';
import type { LevelDetails } from '../report.js';
import type { FinishedLevel, LogicPlay, Tally, TaskAction } from './play.js';
import type { Puzzle } from './puzzles.js';

/** How one task is played within a level. `rules.ts` has Skip, the tutorial and the run. */
export interface TaskRules {
  /** Sets `end` if that ends the level. Gives `play` itself if the action isn't allowed. */
  act(play: LogicPlay, action: TaskAction, puzzle: Puzzle): LogicPlay;
  /** Of a level that ended, and wasn't skipped. */
  resultOf(play: LogicPlay, puzzle: Puzzle): Outcome;
  tallyOf(play: LogicPlay, puzzle: Puzzle): Tally;
  /** The task's own fields of the score. */
  details(level: FinishedLevel): LevelDetails;
  isSound(play: LogicPlay, puzzle: Puzzle): boolean;
}
