import { decodeContent, withoutCodeFence } from '../../../core/decode-text.js';
import type { Steps } from '../../../core/steps.js';
import type { WordEntry } from './entries.js';
import { findHeader, isLoneHeading } from './header.js';
import { parseJson, readJson } from './json.js';
import { readLines, withoutSignOff, withoutTitle } from './lines.js';
import { isRunOn, readRunOn } from './run-on.js';
import { byHeader, byPosition, readTable } from './table.js';

export { MAX_CLUE_LENGTH, MAX_WORD_LENGTH, type WordEntry } from './entries.js';

/** Anki announces the columns that it puts before a note's own. */
const ANKI_COLUMN = /^#(guid|notetype|deck) column:/gm;
const ANKI_PREAMBLE_LENGTH = 200;

/** A teacher's list as entries, in file order and without repeats. Throws an `InputError`. */
export function* readWordList(input: string | Uint8Array): Steps<WordEntry[]> {
  const decoded = decodeContent(input);
  yield;
  const content = withoutCodeFence(decoded);
  yield;
  const json = parseJson(content);
  if (json) return yield* readJson(json);

  const lines = withoutSignOff(yield* readLines(content));
  const untitled = withoutTitle(lines);
  const header = findHeader(lines, untitled);
  // With nothing below it, a longer line is all words, even if `term` and `clue` are among them.
  if (header && (header.line !== lines.at(-1) || header.width === 2)) {
    return yield* readTable(lines.slice(lines.indexOf(header.line) + 1), byHeader(header));
  }

  const body = untitled[0] && isLoneHeading(untitled[0]) ? untitled.slice(1) : untitled;
  if (isRunOn(body)) return yield* readRunOn(body);
  const ankiColumns = content.slice(0, ANKI_PREAMBLE_LENGTH).match(ANKI_COLUMN)?.length ?? 0;
  return yield* readTable(body, byPosition(body, ankiColumns));
}
