import { forEachInSteps, type Steps } from '../../core/steps.js';
import { wordsText as text } from '../../languages/builder-text.js';
import { message, type Message } from '../../languages/phrase.js';
import { readRow, type WordEntry } from '../../trie-memory/model/word-list/read.js';
import type { Table } from './table.js';

/** What a table gives. The lists of numbers are indexes of its rows. */
export interface Survey {
  entries: WordEntry[];
  faulty: number[];
  cut: number[];
  repeated: number[];
  /** Rows whose word has neither a clue nor a picture. */
  bare: number[];
  /** Rows whose picture has no clue to describe it. */
  undescribed: number[];
  pictures: number;
  firstFault?: Message;
}

export const emptySurvey = (): Survey => ({
  entries: [],
  faulty: [],
  cut: [],
  repeated: [],
  bare: [],
  undescribed: [],
  pictures: 0,
});

/** `readRow` for a table's row. Those down to the header give nothing. */
export function readTableRow({ rows, choice }: Table, index: number): ReturnType<typeof readRow> {
  const row = rows[index]!;
  if (index <= choice.header) return { entries: [] };
  const read = readRow(row, choice);
  const wastesPicture = row.image && !row.isHeading && !read.fault && read.entries.length === 0;
  return wastesPicture
    ? { ...read, fault: message(text.row.pictureAlone, { number: row.number }) }
    : read;
}

/** Unlike the game's parser, this goes on after a fault, to find them all. */
export function* survey(table: Table): Steps<Survey> {
  const found = emptySurvey();
  const words = new Set<string>();
  let index = -1;
  yield* forEachInSteps(table.rows, () => {
    const { entries, fault, clueWasCut } = readTableRow(table, ++index);
    if (fault) {
      found.faulty.push(index);
      found.firstFault ??= fault;
    }
    if (clueWasCut) found.cut.push(index);
    for (const entry of entries) {
      if (words.has(entry.word)) {
        if (found.repeated.at(-1) !== index) found.repeated.push(index);
        continue;
      }
      words.add(entry.word);
      found.entries.push(entry);
      if (entry.image) found.pictures++;
      if (!entry.clue) found[entry.image ? 'undescribed' : 'bare'].push(index);
    }
  });
  return found;
}

/** The list as JSON, which the game reads without guessing. */
export function* settledText(entries: readonly WordEntry[]): Steps<string> {
  const items: string[] = [];
  yield* forEachInSteps(entries, (entry) => {
    items.push(JSON.stringify(entry.clue || entry.image ? entry : entry.word));
  });
  return `[${items.join(',')}]`;
}
