import { forEachInSteps, type Steps } from '../../../core/steps.js';
import { filled, splitterFor } from './cells.js';
import { EntryList, type WordEntry } from './entries.js';
import type { Header } from './header.js';
import type { Line } from './lines.js';
import { LONGEST_SAMPLE, ambiguousLine, findSeparator } from './separator.js';
import { isPlainWord, withoutEmphasis, withoutMarker } from './tidy.js';

/** Gives a line's word and clue, or throws if it can't tell which they are. */
type RowReader = (line: Line) => (string | undefined)[];

/** How many lines the layout of a list without a header is judged by. */
const SAMPLE_LINES = 200;

export function byHeader({ separator, width, wordColumn, clueColumn }: Header): RowReader {
  const split = splitterFor(separator);
  return (line) => {
    // Elsewhere a marker has a column of its own, and removing it would shift the others.
    const cells = split(wordColumn === 0 ? withoutMarker(line.text) : line.text);
    if (separator !== '\t' && cells.slice(width).some(Boolean)) throw ambiguousLine(line);
    return [cells[wordColumn], cells[clueColumn]];
  };
}

/** Whether a column mostly counts up by one. Other numbers, such as years, are words. */
function isNumbering(cells: string[]): boolean {
  const numbers = cells.map((cell) => Number(cell.replace(/\)$/, '')));
  const steps = numbers.filter((number, row) => number - 1 === numbers[row - 1]);
  return 2 * steps.length >= cells.length && !numbers.includes(NaN);
}

const splitAtTabs = splitterFor('\t');
const splitAtSemicolons = splitterFor(';');

/** One word to a line. A clue may still turn up further down than the sample reached. */
const plainRow: RowReader = (line) => {
  const text = withoutMarker(line.text).trim();
  if (text.includes('\t')) return splitAtTabs(text);
  const cells = splitAtSemicolons(text);
  if (cells.slice(2).some(Boolean)) throw ambiguousLine(line);
  return cells;
};

/** The first column is the word and the second the clue, after any empty or numbering ones. */
export function byPosition(lines: Line[], skippedColumns: number): RowReader {
  const sample = lines.slice(0, SAMPLE_LINES);
  const separator = findSeparator(sample);
  if (!separator) return plainRow;

  const split = splitterFor(separator);
  const cellsOf = (line: Line) => split(withoutMarker(line.text)).slice(skippedColumns);
  const firstFilled = (cells: string[]) => Math.max(cells.findIndex(Boolean), 0);
  const rows = sample.map((line) => cellsOf({ ...line, text: line.text.slice(0, LONGEST_SAMPLE) }));
  // The first line of an attribute is often not indented like the rest.
  const margin = Math.min(...rows.slice(rows.length > 2 ? 1 : 0).map(firstFilled));
  const withoutMargin = (cells: string[]) => cells.slice(Math.min(margin, firstFilled(cells)));
  const isNumbered =
    rows.some((cells) => filled(cells).length > 1) &&
    isNumbering(rows.map((cells) => withoutMargin(cells)[0] ?? ''));

  return (line) => {
    const cells = withoutMargin(cellsOf(line)).slice(isNumbered ? 1 : 0);
    // Flashcard programs put tags after a second tab. After commas, it may all be words.
    if (separator !== '\t' && cells.slice(2).some(Boolean)) throw ambiguousLine(line);
    return cells;
  };
}

export const bareWord = (cell: string) =>
  isPlainWord(cell) ? cell : withoutEmphasis(withoutMarker(cell));

export function* readTable(lines: Line[], readRow: RowReader): Steps<WordEntry[]> {
  const list = new EntryList(lines.length);
  yield* forEachInSteps(lines, (line) => {
    if (line.isPlain && readRow === plainRow) {
      list.addChecked({ word: line.text });
    } else {
      const [word = '', clue] = readRow(line);
      list.add(line.number, bareWord(word), clue && withoutEmphasis(clue));
    }
  });
  return list.entries;
}
