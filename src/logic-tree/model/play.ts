import type { Move, Task } from './level.js';

/** What is explained in one line when a run first meets it. New ones go at the end. */
export const IDEAS = [
  'not',
  'hidden',
  'pins',
  'pin-needed',
  'xor',
  'not-tower',
  'named-not',
] as const;
export type Idea = (typeof IDEAS)[number];

/** What stands in one row of a table to fill: the player's value, nothing, or a hint's. */
export type Answer = boolean | null | 'hinted';

/** What a level's score is made from. */
export interface Tally {
  /** Moves spent, or rows right. */
  readonly achieved: number;
  /** Par, or the table's rows. */
  readonly target: number;
}

export interface FinishedLevel extends Tally {
  readonly task: Task;
  readonly skipped: boolean;
  /** Both are `null` for a level from stored version 1, which kept neither. */
  readonly stage: number | null;
  readonly hints: number | null;
}

export interface LogicPlay {
  /** The tutorial's step, or `null` outside it. */
  readonly lesson: number | null;
  /** Tasks that need no tutorial any more. */
  readonly taught: readonly Task[];
  /** Pins in hand when this level began. */
  readonly hand: number;
  /** The points for which pins have been handed out. */
  readonly pointsRewarded: number;
  /** The moves that stand on the board, oldest first. */
  readonly trail: readonly Move[];
  /** Moves spent, which undoing doesn't give back. */
  readonly moves: number;
  /** By row, in `fill`. Empty until the first is given. */
  readonly answers: readonly Answer[];
  /** A hint for the board as it stands has been paid for. */
  readonly hinted: boolean;
  /** Hints taken in this level, or `null` if it was under way in stored version 1. */
  readonly hints: number | null;
  readonly end: 'won' | 'skipped' | 'checked' | null;
  /** Ideas met in earlier levels. */
  readonly known: readonly Idea[];
  readonly last: FinishedLevel | null;
}

/** What the player does within a level. Each task takes some of these, and ignores the rest. */
export type TaskAction =
  | Move
  | { kind: 'undo' | 'reset' | 'hint' | 'check' }
  | { kind: 'answer'; row: number; value: boolean | null }
  | { kind: 'hint-row'; row: number };

export type LogicAction = TaskAction | { kind: 'skip' } | { kind: 'next-lesson' };

export const withHintCounted = (play: LogicPlay): LogicPlay =>
  play.hints === null ? play : { ...play, hints: play.hints + 1 };

export const pinnedGates = (trail: readonly Move[]) =>
  trail.filter(({ kind }) => kind === 'pin').map(({ node }) => node);

/** The shortest trail that leaves the same board: two switches of one gate cancel. */
export function netMoves(trail: readonly Move[]): Move[] {
  const standing = new Map<string, Move>();
  for (const move of trail) {
    const key = move.kind + move.node;
    if (!standing.delete(key)) standing.set(key, move);
  }
  return [...standing.values()];
}
