import { chooseColumns } from './columns.js';
import { tooManyEntries } from './entries.js';
import { filled, SAMPLE_ROWS, withUsedClue, type Reading, type Row } from './grid.js';
import { findHeader } from './header.js';
import { isSectionHeading, startsWithTableTitle } from './headings.js';
import { MAX_LINES } from './lines.js';
import { isTitle, roleOf } from './names.js';
import { withoutInvisibles } from './tidy.js';

function rowsOf(sheet: readonly (readonly string[])[]): Row[] {
  return sheet.flatMap((written, index): Row[] => {
    const cells = written.map((cell) => withoutInvisibles(cell).trim());
    const [first, second] = filled(cells);
    if (!first) return [];
    const isHeading = !second && (first.startsWith('#') || isSectionHeading(first));
    return [{ number: index + 1, unit: 'row', cells, isHeading }];
  });
}

function startsWithTitle(rows: readonly Row[]): boolean {
  const [first, second] = rows;
  const [title = '', another] = filled(first?.cells ?? []);
  if (!first || !second || another) return false;
  const isSetApart = rows.every(({ number }, index) => {
    const isAfterGap = index > 0 && number > rows[index - 1]!.number + 1;
    return isAfterGap === (index === 1);
  });
  return isSetApart || roleOf(title) === 'word' || isTitle(title) || startsWithTableTitle(rows);
}

/** A spreadsheet's cells as a grid, with a choice of its columns. */
export function readSheet(sheet: readonly (readonly string[])[]): Reading {
  const rows = rowsOf(sheet);
  if (rows.length > MAX_LINES) throw tooManyEntries();
  if (startsWithTitle(rows)) rows[0] = { ...rows[0]!, isHeading: true };
  const top = rows.slice(0, SAMPLE_ROWS);
  return withUsedClue({ rows, ...chooseColumns(top, findHeader(top)) });
}
