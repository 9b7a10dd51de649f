import type { Score } from '../core/contract.js';
import type { StageReport } from '../core/stage-report.js';

/** What the memory game adds to a score. */
export interface RoundDetails {
  /** Memory game: this round's words. */
  words?: { word: string; recalled: boolean }[];
  /** Memory game: the time allowed with the words, or `null` for no limit. */
  showTimeMs?: number | null;
}

export const reportRound = ({ words = [] }: Score & RoundDetails): StageReport => ({
  about: 'words',
  lines: words.map(({ word, recalled }) => ({
    expected: word,
    given: recalled ? word : '',
    grade: Number(recalled),
  })),
});
