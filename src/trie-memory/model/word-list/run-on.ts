import { forEachInSteps, type Steps } from '../../../core/steps.js';
import { splitterFor } from './cells.js';
import { EntryList, MAX_ENTRIES, type WordEntry } from './entries.js';
import type { Line } from './lines.js';
import { ambiguousLine } from './separator.js';
import { bareWord } from './table.js';
import { withoutMarker } from './tidy.js';

/** With the commas and semicolons of Chinese, Japanese and Arabic. */
const SEPARATORS = [...'\t,;，、；،؛'];

const SAMPLE_LENGTH = 10_000;

/**
 * Whether the words run on between commas: on one line, or wrapped so that all lines but the last
 * end in a comma. In a table with an empty last column, the last line would be as wide as the first.
 */
export function isRunOn(lines: Line[]): boolean {
  const [first] = lines;
  const last = lines.at(-1);
  if (!first || !last) return true;
  // One tab makes a flashcard, whose clue may have commas.
  if (first === last) return withoutMarker(first.text).trim().split('\t', 3).length !== 2;

  const width = ({ text }: Line) => text.split(',', 99).length;
  return (
    lines.every((line) => line.text.trimEnd().endsWith(',') !== (line === last)) &&
    (first.text.includes(', ') || width(last) < width(first))
  );
}

function wordsOn(line: Line): string[] {
  // A full stop ends the sentence, unless there are more, as in `Washington, D.C.`.
  const text = withoutMarker(line.text)
    .trim()
    .replace(/^([^.。]*)[.。]$/, '$1');
  const unquoted = text.slice(0, Math.min(text.length - 1, SAMPLE_LENGTH)).replace(/"[^"]*"?/g, '');
  const [separator = ',', another] = SEPARATORS.filter((one) => unquoted.includes(one));
  // `dog,cão;cat,gato` may be four words, two with clues, or two with commas.
  if (another) throw ambiguousLine(line);
  return splitterFor(separator)(text.replace(/[,;]$/, ''));
}

export function* readRunOn(lines: Line[]): Steps<WordEntry[]> {
  const list = new EntryList(MAX_ENTRIES);
  const add = (line: Line) => (word: string) => list.add(line.number, bareWord(word));
  const [first] = lines;
  yield* first && lines.length === 1
    ? forEachInSteps(wordsOn(first), add(first))
    : forEachInSteps(lines, (line) => wordsOn(line).forEach(add(line)));
  return list.entries;
}
