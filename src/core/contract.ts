/** What hosts may rely on. Everything here keeps working in every later release. */

export type ErrorCode = 'bad-setting' | 'bad-content' | 'load-failed';
export type Status = 'loading' | 'ready' | 'error';

/** The part of a score that one game adds. */
export interface ScoreDetails {
  /** Logic tree: moves spent on this level. */
  moves?: number;
  /** Logic tree: the least moves that win this level. */
  par?: number;
  /** Memory game: this round's words. */
  words?: { word: string; recalled: boolean }[];
  /** Memory game: the time allowed with the words, or `null` for no limit. */
  showTimeMs?: number | null;
}

export interface Score<Id extends string = string> extends ScoreDetails {
  version: 1;
  game: Id;
  /** The seed of this run. */
  seed: string;
  run: number;
  /** The stage just finished, from 1. */
  stage: number;
  /** How many stages are graded. */
  stages: number;
  /** False in endless play, which leaves `scaled`, `completed` and `passed` as they are. */
  graded: boolean;
  /** This stage's grade, from 0 to 1. */
  stageScaled: number;
  /** The mean over all graded stages, from 0 to 1. Unplayed ones count 0. */
  scaled: number;
  /** The running total. In the memory game, words recalled. */
  points: number;
  /** This run's grade is final. */
  completed: boolean;
  /** Completed, and `scaled` reaches the pass mark. */
  passed: boolean;
  /** Time spent on this stage. */
  durationMs: number;
}

export interface GameEventDetails<Id extends string = string> {
  'game-ready': { game: Id };
  'game-score': Score<Id>;
  'game-save': { game: Id; state: string };
  'game-error': { game: Id; code: ErrorCode; message: string };
}

/** What every game element has besides one property for each attribute. */
export interface GameMembers<Id extends string = string> {
  readonly status: Status;
  /** The last score of this run. */
  readonly score: Score<Id> | null;
  /** The saved game. Setting it resumes there; `null` or an empty string clears it. */
  get state(): string;
  set state(value: string | null | undefined);
  /** Begins the next run. */
  restart(): void;
}
