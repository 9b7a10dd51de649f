import { type Deck } from './deck.js';
import { type Stack } from './stack.js';

export const PACES = ['normal', 'double', 'unlimited'] as const;
export type Pace = (typeof PACES)[number];

export const MAX_TAG_LENGTH = 20;

export interface MemoryPlay {
  /** The language of the words, fixed when the run started. */
  readonly lang: string;
  /** The player's choice of time. */
  readonly pace: Pace;
  readonly deck: Deck;
  /** This round's words, as indexes into the bank, so that a saved state gives none away. */
  readonly words: readonly number[];
  readonly phase: 'show' | 'recall' | 'checked';
  /** The limit that held when the words were put away. */
  readonly showTimeMs: number | null;
  readonly answers: Stack<string>;
  readonly last: FinishedRound | null;
}

export interface FinishedRound {
  readonly words: readonly { readonly index: number; readonly recalled: boolean }[];
  readonly showTimeMs: number | null;
}

export type MemoryAction =
  | { kind: 'memorised' | 'take-back' }
  | { kind: 'answer' | 'check'; typed: string }
  | { kind: 'pace'; pace: Pace };
