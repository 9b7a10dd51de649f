import { flag, list, oneOf, optional, record, storedAs, text, whole } from '../../core/codec.js';
import { deckCodec, WORDS_PER_ROUND, type Deck } from './deck.js';
import { bottomToTop, stackOf, type Stack } from './stack.js';
import { MAX_WORD_LENGTH } from './word-list/read.js';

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

export const playCodec = record<MemoryPlay>({
  lang: text(MAX_TAG_LENGTH),
  pace: oneOf(...PACES),
  deck: deckCodec,
  words: list(whole(), WORDS_PER_ROUND),
  phase: oneOf('show', 'recall', 'checked'),
  showTimeMs: optional(whole()),
  answers: storedAs(list(text(MAX_WORD_LENGTH), WORDS_PER_ROUND), bottomToTop<string>, stackOf),
  last: optional(
    record<FinishedRound>({
      words: list(record({ index: whole(), recalled: flag }), WORDS_PER_ROUND),
      showTimeMs: optional(whole()),
    }),
  ),
});
