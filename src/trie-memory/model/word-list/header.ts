import { DASH, filled, splitterFor } from './cells.js';
import { HEADER_ROWS, type Line } from './lines.js';
import { roleOf } from './names.js';

export interface Header {
  readonly line: Line;
  readonly separator: string;
  readonly width: number;
  readonly wordColumn: number;
  /** -1 if there are no clues. */
  readonly clueColumn: number;
}

type Columns = [word: number, clue: number];

/** Far more than any real header, so that a huge line isn't split once for every separator. */
const LONGEST_HEADER = 5000;

/** Two names for the word don't count: `word;palavra` is a likely row in a vocabulary list. */
function byBothNames(headings: string[]): Columns | undefined {
  const roles = headings.map(roleOf);
  const columns: Columns = [roles.indexOf('word'), roles.indexOf('clue')];
  return columns.includes(-1) ? undefined : columns;
}

function byAnyName(headings: string[]): Columns | undefined {
  const roles = headings.map(roleOf);
  const word = roles.indexOf('word');
  const clue = roles.indexOf('clue');
  const side = roles.indexOf('side');
  if (word >= 0) return [word, roles.findIndex((role, column) => role && column !== word)];
  if (clue >= 0) return headings[clue - 1] ? [clue - 1, clue] : undefined;
  const otherSide = roles.lastIndexOf('side');
  return side < otherSide ? [side, otherSide] : undefined;
}

function search(lines: Line[], separators: string[], pick: typeof byAnyName): Header | undefined {
  for (const line of lines) {
    for (const separator of separators) {
      const headings = splitterFor(separator)(line.text.slice(0, LONGEST_HEADER));
      const columns = filled(headings).length > 1 && pick(headings);
      if (!columns) continue;
      const [wordColumn, clueColumn] = columns;
      return { line, separator, width: headings.length, wordColumn, clueColumn };
    }
  }
  return undefined;
}

const SEPARATORS = ['\t', ';', ',', '|'];

/** A header of two or more columns. `untitled` is `lines` without the title, if there is one. */
export const findHeader = (lines: Line[], untitled: Line[]) =>
  search(lines.slice(0, HEADER_ROWS), [...SEPARATORS, DASH], byBothNames) ??
  search(untitled.slice(0, 1), SEPARATORS, byAnyName);

/** Whether a line is just `Word` or the like, which heads a list without naming its columns. */
export const isLoneHeading = ({ text }: Line) =>
  roleOf(text.slice(0, LONGEST_HEADER).replace(/[\s",;|]/g, '')) === 'word';
