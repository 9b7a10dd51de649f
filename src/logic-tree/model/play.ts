import { type Move } from './level.js';

/** What is explained in one line when a run first meets it. */
export const IDEAS = ['not', 'hidden', 'pins', 'pin-needed'] as const;
export type Idea = (typeof IDEAS)[number];

export interface LogicPlay {
  /** The tutorial's step, or `null` after it. */
  readonly lesson: number | null;
  /** Pins in hand when this level began. */
  readonly hand: number;
  /** The points for which pins have been handed out. */
  readonly pointsRewarded: number;
  /** The moves that stand on the board, oldest first. */
  readonly trail: readonly Move[];
  /** Moves spent, which undoing doesn't give back. */
  readonly moves: number;
  /** A hint for the board as it stands has been paid for. */
  readonly hinted: boolean;
  readonly end: 'won' | 'skipped' | null;
  /** Ideas met in earlier levels. */
  readonly known: readonly Idea[];
  /** Of the last finished level. */
  readonly last: { readonly moves: number; readonly par: number } | null;
}

export type LogicAction = Move | { kind: 'undo' | 'reset' | 'hint' | 'skip' | 'next-lesson' };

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
