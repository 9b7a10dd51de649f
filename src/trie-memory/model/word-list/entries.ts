import { badContent, excerpt } from '../../../core/input-error.js';
import { message } from '../../../core/phrase.js';
import * as text from '../../strings/word-list.js';
import { tidy } from './tidy.js';

export interface WordEntry {
  word: string;
  clue?: string;
}

/** In code points, after NFC. */
export const MAX_WORD_LENGTH = 64;
/** Repeats count too, so that reading can stop as soon as the limit is passed. */
export const MAX_ENTRIES = 500_000;

const ITEMS_PER_STEP = 2048;
export const endsStep = (count: number) => count % ITEMS_PER_STEP === 0;

/** Bytes that weren't understood, or UTF-8 that was read as Windows-1252 (`cafÃ©`). */
const GARBLED = /[\x80-\x9f\ufffd]|[a-z]Ã[¡-º]|Ã[¡©³º][a-z]/;

// A code point takes one or two units, so most lengths settle it without counting.
const isTooLong = (word: string) =>
  word.length > MAX_WORD_LENGTH &&
  [...word.slice(0, 2 * MAX_WORD_LENGTH + 1)].length > MAX_WORD_LENGTH;

export const tooManyEntries = () => badContent(text.tooMany, { max: MAX_ENTRIES });

/** The values with which a message quotes some text and says where it is. */
export const quoting = (
  quoted: string,
  number: number,
  unit: typeof text.line | typeof text.item = text.line,
) => ({ text: excerpt(quoted.trim()), place: message(unit, { number }) });

/** Gathers entries in order, whatever form the list has: tidied, checked and without repeats. */
export class EntryList {
  readonly entries: WordEntry[] = [];
  private readonly words = new Set<string>();
  private count = 0;

  /** `unit` is what the numbers given to `add` count. */
  constructor(private readonly unit: typeof text.line | typeof text.item) {}

  add(number: number, writtenWord: string, writtenClue = ''): void {
    const word = tidy(writtenWord);
    const clue = tidy(writtenClue);
    if (!word) {
      if (clue) throw badContent(text.missingWord, quoting(clue, number, this.unit));
      return;
    }
    if (++this.count > MAX_ENTRIES) throw tooManyEntries();
    if (isTooLong(word)) {
      throw badContent(text.tooLong, { ...quoting(word, number, this.unit), max: MAX_WORD_LENGTH });
    }
    const damaged = GARBLED.test(word) ? word : clue && GARBLED.test(clue) && clue;
    if (damaged) throw badContent(text.garbled, quoting(damaged, number, this.unit));

    // Comparing sizes spares a second look-up, which is the costliest part of a long list.
    if (this.words.add(word).size > this.entries.length) {
      this.entries.push(clue ? { word, clue } : { word });
    }
  }
}
