import { readRow, type Choice, type Row } from '../../trie-memory/model/word-list/read.js';

/** A list as the grid shows it. Every change gives a new one. */
export interface Table {
  readonly rows: readonly Row[];
  readonly choice: Choice;
  /** The reader couldn't tell how to read it, and the teacher hasn't yet said. */
  readonly isDoubtful: boolean;
}

export const NONE = -1;

export const EMPTY_TABLE: Table = {
  rows: [],
  choice: { header: NONE, word: 0, clue: NONE },
  isDoubtful: false,
};

export const widthOf = (rows: readonly Row[]) =>
  rows.reduce((width, { cells }) => Math.max(width, cells.length), 1);

/** A, B, … Z, AA, as in a spreadsheet. */
export const columnLetter = (column: number): string =>
  (column < 26 ? '' : columnLetter(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

/** Taking the clues' column for the words, or the other way round, swaps the two. */
export function withColumn(choice: Choice, role: 'word' | 'clue', column: number): Choice {
  const other = role === 'word' ? 'clue' : 'word';
  if (choice[other] !== column) return { ...choice, [role]: column };
  // The words can't be left without a column.
  const vacated = choice[role] === NONE ? Number(column === 0) : choice[role];
  return { ...choice, [role]: column, [other]: vacated };
}

/** A row's cells with its word and clue as they are read: without a bullet, say. */
export function cellsAsRead({ rows, choice }: Table, index: number): string[] {
  const row = rows[index]!;
  const cells = [...row.cells];
  if (row.isExact || index <= choice.header) return cells;
  const asWord = (word: number) => readRow(row, { ...choice, word, clue: NONE, everyCell: false });
  if (choice.everyCell) return cells.map((cell, at) => asWord(at).entries[0]?.word ?? cell);

  const { entries, clueWasCut } = readRow(row, choice);
  cells[choice.word] =
    (entries[0] ?? asWord(choice.word).entries[0])?.word ?? cells[choice.word] ?? '';
  if (entries[0]?.clue && !clueWasCut) cells[choice.clue] = entries[0].clue;
  return cells;
}

/** Takes rows out and puts others in, while the header stays the row that it was. */
export function spliced(table: Table, start: number, count: number, added: readonly Row[]): Table {
  const { rows, choice } = table;
  const lastKept = Math.min(choice.header, start + added.length - 1);
  const header = choice.header >= start + count ? choice.header + added.length - count : lastKept;
  return {
    ...table,
    rows: rows.slice(0, start).concat(added, rows.slice(start + count)),
    choice: { ...choice, header },
  };
}

export const withRow = (table: Table, index: number, changes: Partial<Row>) =>
  spliced(table, index, 1, [{ ...table.rows[index]!, ...changes }]);

/** Cells with text in the given columns, and empty ones in any gaps. */
export function cellsWith(cells: readonly string[], columns: number[], texts: string[]): string[] {
  const next = [...cells];
  columns.slice(0, texts.length).forEach((column, at) => (next[column] = texts[at]!));
  return Array.from(next, (cell) => cell ?? '');
}

/** A list without clues gets a column for them when the first one is written. */
export function withClueColumn(table: Table): Table {
  if (table.choice.clue !== NONE) return table;
  return { ...table, choice: { ...table.choice, clue: widthOf(table.rows) } };
}

/** What the teacher writes in a cell is taken as it stands. A column of `NONE` is a new one for clues. */
export function withCell(table: Table, index: number, column: number, text: string): Table {
  const next = column === NONE ? withClueColumn(table) : table;
  const at = column === NONE ? next.choice.clue : column;
  const cells = cellsWith(cellsAsRead(table, index), [at], [text]);
  return withRow(next, index, { cells, isExact: true, fault: undefined });
}

/** Rows keep the numbers that they had in the file, so new ones are numbered after all of them. */
export function newRows({ rows }: Table, cells: string[][]): Row[] {
  const last = rows.reduce((highest, { number }) => Math.max(highest, number), 0);
  return cells.map((row, at) => ({ number: last + at + 1, cells: row }));
}

/** The column of a row's only text, or `NONE`. */
export function loneColumn({ cells }: Row): number {
  return cells.filter(Boolean).length === 1 ? cells.findIndex(Boolean) : NONE;
}

/** Makes a heading a word, in the words' column. */
export function withHeadingAsWord(table: Table, index: number): Table {
  const row = table.rows[index]!;
  const title = row.cells[loneColumn(row)];
  const cells = title ? cellsWith([], [table.choice.word], [title]) : row.cells;
  return withRow(table, index, { cells, isHeading: false });
}

export const isBlank = ({ cells, image }: Row) => !image && !cells.some((cell) => cell.trim());

/** Lines of a word, or a word and its clue, as new rows below `index`, or in its place if it is blank. */
export function withPastedRows(table: Table, index: number, pasted: string): Table {
  const lines = pasted.split(/[\r\n]+/).filter((line) => line.trim());
  const parts = lines.map((line) => line.split('\t'));
  const next = parts.some(({ length }) => length > 1) ? withClueColumn(table) : table;
  const { word, clue, everyCell } = next.choice;
  const cells = parts.map((texts) => (everyCell ? texts : cellsWith([], [word, clue], texts)));
  const replaced = Number(isBlank(table.rows[index]!));
  return spliced(next, index + 1 - replaced, replaced, newRows(table, cells));
}
