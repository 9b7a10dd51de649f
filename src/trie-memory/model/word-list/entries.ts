import { hashText } from '../../../core/hash.js';
import { badContent, excerpt } from '../../../core/input-error.js';
import { wordListText as text } from '../../../languages/game-text.js';
import { message } from '../../../languages/phrase.js';
import { isPicture } from './picture.js';
import { tidy } from './tidy.js';

export interface WordEntry {
  word: string;
  clue?: string;
  /** An address, or the `data:` URL of a PNG, JPEG, WebP or GIF. */
  image?: string;
}

/** In code points, after NFC. */
export const MAX_WORD_LENGTH = 64;
export const MAX_CLUE_LENGTH = 500;
/** Repeats count too, so that reading can stop as soon as the limit is passed. */
export const MAX_ENTRIES = 500_000;

/** Bytes that weren't understood, or UTF-8 that was read as Windows-1252 (`cafÃ©`). */
const GARBLED = /[\x80-\x9f\ufffd]|[a-z]Ã[¡-º]|Ã[¡©³º][a-z]/;

// A code point takes one or two units, so most lengths settle it without counting.
const cutTo = (length: number, whole: string) =>
  whole.length > length ? [...whole.slice(0, 2 * length)].slice(0, length).join('') : whole;

export const tooManyEntries = () => badContent(text.tooMany, { max: MAX_ENTRIES });

type Unit = typeof text.line | typeof text.item;

/** The values with which a message quotes some text and says where it is. */
export const quoting = (quoted: string, number: number, unit: Unit = text.line) => ({
  text: excerpt(quoted.trim()),
  place: message(unit, { number }),
});

/** Gathers entries in order, whatever form the list has: tidied, checked and without repeats. */
export class EntryList {
  readonly entries: WordEntry[] = [];
  /**
   * A hash table of each entry's place, counted from 1. A `Set` of a dictionary's words takes longer
   * than all the rest of the reading, and stalls the page as it grows.
   */
  private readonly places: Int32Array;
  /** The hash in each slot, so that a word is compared only with its likely twin. */
  private readonly hashes: Int32Array;
  private count = 0;

  /** `capacity` is the most entries that may be added, and `unit` is what their numbers count. */
  constructor(
    capacity: number,
    private readonly unit: Unit = text.line,
  ) {
    this.places = new Int32Array(2 * Math.min(capacity, MAX_ENTRIES) + 1);
    this.hashes = new Int32Array(this.places.length);
  }

  add(number: number, writtenWord: string, writtenClue = '', image = ''): void {
    const word = tidy(writtenWord);
    const clue = cutTo(MAX_CLUE_LENGTH, tidy(writtenClue)).trimEnd();
    if (!word) {
      if (clue) throw badContent(text.missingWord, quoting(clue, number, this.unit));
      return;
    }
    if (cutTo(MAX_WORD_LENGTH, word) !== word) {
      throw badContent(text.tooLong, { ...quoting(word, number, this.unit), max: MAX_WORD_LENGTH });
    }
    const damaged = GARBLED.test(word) ? word : clue && GARBLED.test(clue) && clue;
    if (damaged) throw badContent(text.garbled, quoting(damaged, number, this.unit));
    if (image && !isPicture(image)) {
      throw badContent(text.badPicture, quoting(word, number, this.unit));
    }
    this.addChecked({ word, ...(clue && { clue }), ...(image && { image }) });
  }

  /** Adds an entry that is known to be tidy and short enough. */
  addChecked(entry: WordEntry): void {
    if (++this.count > MAX_ENTRIES) throw tooManyEntries();
    const { entries, places, hashes } = this;
    const hash = hashText(entry.word) >>> 2;
    let slot = hash % places.length;
    for (let place; (place = places[slot]); slot = (slot + 1) % places.length) {
      if (hashes[slot] === hash && entries[place - 1]?.word === entry.word) return;
    }
    hashes[slot] = hash;
    places[slot] = entries.push(entry);
  }
}
