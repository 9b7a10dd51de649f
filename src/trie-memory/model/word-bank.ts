import { hashText } from '../../core/hash.js';
import { forEachInSteps, type Steps } from '../../core/steps.js';
import { wordLength } from './characters.js';
import type { KeyOf } from './match.js';
import type { WordEntry } from './word-list/read.js';

export const COMMA = /[,،、，]/;

/** A word list, indexed once so that no round has to scan it. */
export interface WordBank {
  readonly entries: readonly WordEntry[];
  /** The indexes of the entries of each length, shortest first. */
  readonly shelves: readonly { readonly length: number; readonly words: readonly number[] }[];
  readonly hasCommas: boolean;
  readonly hasSpaces: boolean;
  readonly fingerprint: number;
}

export function* indexWords(entries: readonly WordEntry[]): Steps<WordBank> {
  const byLength: number[][] = [];
  let hasCommas = false;
  let hasSpaces = false;
  let fingerprint = 0;
  let index = 0;
  yield* forEachInSteps(entries, ({ word }) => {
    (byLength[wordLength(word)] ??= []).push(index++);
    hasCommas ||= COMMA.test(word);
    hasSpaces ||= word.includes(' ');
    fingerprint = hashText(word, fingerprint);
  });
  const shelves = byLength.flatMap((words, length) => [{ length, words }]);
  return { entries, shelves, hasCommas, hasSpaces, fingerprint };
}

/** How many of the words differ under `keyOf`, counting no further than `enough`. */
export function countDifferent({ entries }: WordBank, keyOf: KeyOf, enough: number): number {
  const keys = new Set<string>();
  entries.some(({ word }) => keys.add(keyOf(word)).size >= enough);
  return keys.size;
}
