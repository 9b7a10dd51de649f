import type { Score } from '../core/contract.js';
import type { StageReport } from '../core/stage-report.js';

/** What the memory game adds to a score. */
export interface RoundDetails {
  /** Memory game: there only in learn mode. */
  mode?: 'learn';
  /** Memory game: this round's words. */
  words?: {
    word: string;
    /** In learn mode, at the first try. */
    recalled: boolean;
    /** Learn mode: the first try as typed. Empty for “I don't know”. */
    answer?: string;
    /** Learn mode: the word's clue, if it has one. */
    clue?: string;
  }[];
  /** Memory game: the time allowed with the words, or `null` for no limit. */
  showTimeMs?: number | null;
}

export const reportRound = ({ mode, words = [] }: Score & RoundDetails): StageReport => ({
  about: 'words',
  ...(mode && { kind: mode }),
  lines: words.map(({ word, recalled, answer, clue }) => ({
    ...(clue && { title: clue }),
    expected: word,
    given: answer ?? (recalled ? word : ''),
    grade: Number(recalled),
  })),
});
