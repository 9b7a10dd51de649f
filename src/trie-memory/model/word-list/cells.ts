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

  // A cell is quoted only if the quotes are all of it: `"Hi" there` is plain text.
  const edge = `[${separator}]`;
  const cell = new RegExp(
    `${edge}(?: *((?:"[^"]*"){1,999}) *(?=${edge}|$)|([^${separator}]*))`,
    'g',
  );

  return (line) => {
    // Splitting natively is several times faster, and can stop at the limit.
    const unquotedCells = line.split(separator, MAX_ENTRIES + 1);
    if (unquotedCells.length > MAX_ENTRIES) throw tooManyEntries();
    if (!line.includes('"')) return unquotedCells.map((text) => text.trim());

    const padded = separator + (separator === '\t' ? line : line.trim()).replaceAll('\n', ' ');
    return Array.from(padded.matchAll(cell), ([, quoted, plain]) =>
      (plain ?? quoted!.slice(1, -1).replaceAll('""', '"')).trim(),
    );
  };
}

export const filled = (cells: string[]) => cells.filter(Boolean);
