import { dsvFormat } from 'd3-dsv';
import { MAX_ENTRIES, tooManyEntries } from './entries.js';

/** Stands for all the ways of typing a clue after its word: `a - b`, `a = b` and `a: b`. */
export const DASH = '–';
const TYPED_DASH = / [-–—=] |: /;

export type Splitter = (line: string) => string[];

/** Makes a function that splits a line into trimmed cells, at one character or at `DASH`. */
export function splitterFor(separator: string): Splitter {
  if (separator === DASH) {
    const splitAtTabs = splitterFor('\t');
    // Only the first one separates, as a clue may have more. `**casa:**` is bold with its colon.
    return (line) => splitAtTabs(line.trim().replace(':** ', '**: ').replace(TYPED_DASH, '\t'));
  }

  const format = dsvFormat(separator);
  const edge = `[${separator}]`;
  const openingQuote = new RegExp(
    `(^|${edge}) *(?:((?:"[^"]*"){1,999}) *(?=${edge}|$)|(?="))`,
    'g',
  );

  return (line) => {
    // Splitting natively is several times faster, and can stop at the limit.
    const unquotedCells = line.split(separator, MAX_ENTRIES + 1);
    if (unquotedCells.length > MAX_ENTRIES) throw tooManyEntries();
    if (!line.includes('"')) return unquotedCells.map((cell) => cell.trim());

    // d3-dsv takes a cell as quoted only if nothing precedes the quote, and drops a character after
    // the closing one. So `a, "b"` loses its padding, and a space keeps `"Hi" there` unquoted.
    const strict = (separator === '\t' ? line : line.trim()).replace(
      openingQuote,
      (_, before: string, quoted?: string) => before + (quoted ?? ' '),
    );
    return format.parseRows(strict.replaceAll('\n', ' '))[0]?.map((cell) => cell.trim()) ?? [];
  };
}

export const filled = (cells: string[]) => cells.filter(Boolean);
