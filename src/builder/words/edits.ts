import { computed, signal } from '@preact/signals';
import { MAX_CONTENT_BYTES } from '../../core/decode-text.js';
import { InputError, badContent } from '../../core/input-error.js';
import { pageText, wordsText as text } from '../../languages/builder-text.js';
import { message, type Message } from '../../languages/phrase.js';
import type { Choice } from '../../trie-memory/model/word-list/read.js';
import { withSetup } from '../draft.js';
import { changeSetup, contentText, draft, replace, replacements, setup, tell } from '../store.js';
import type { Kept } from './kept.js';
import { kept, listText, reading, table, width } from './list.js';
import { shrinkPicture } from './picture.js';
import { sourceFile, withList, withPart } from './sources.js';
import { isSameList, tableAsText, withTextChange } from './table-text.js';
import { spliced, withRow, type Table } from './table.js';

function keep(words: string, changes: Kept) {
  const { source } = kept.value;
  const edited = source && { ...source, isEdited: true };
  changeSetup(withList(setup.value, words, { source: edited, ...changes }));
}

export const setTable = (next: Table) => keep('', { table: next });

/** Naming the header says nothing of the columns, so a doubt about them stays. */
export function chooseHeader(header: number) {
  const choice = { ...table.value.choice, header };
  if (table.value.isDoubtful) setTable({ ...table.value, choice });
  else choose(choice);
}

/** A choice of columns is also the teacher's word that the reading is now right. */
export function choose(choice: Choice) {
  if (kept.value.table) setTable({ ...table.value, choice, isDoubtful: false });
  else
    keep(listText.value, { isTyped: kept.value.isTyped, chosen: { choice, width: width.value } });
}

/** Nobody wants to read an export's JSON, so it is shown as the table that it gives. */
export const showsTable = computed(
  () =>
    kept.value.table !== undefined ||
    (!kept.value.isTyped && /^\s*\[\s*["{]/.test(listText.value) && !reading.value.result.error),
);

/** What was last typed over a table, which is shown as typed for as long as that table stands. */
const typed = signal<{ words: string; table: Table } | null>(null);

export const boxText = computed(() => {
  if (!showsTable.value) return listText.value;
  return typed.value?.table === table.value ? typed.value.words : tableAsText(table.value);
});

export function typeText(words: string) {
  const before = boxText.value;
  if (!isSameList(before, words)) return keep(words, { isTyped: true, source: undefined });
  if (!showsTable.value) return keep(words, { isTyped: true, chosen: kept.value.chosen });
  const next = withTextChange(table.value, before, words);
  setTable(next);
  typed.value = { words, table: next };
}

/** Reads the file again as another sheet or encoding. Changes made since it was opened go to Undo. */
export function choosePart(part: string) {
  const { id, isEdited } = kept.value.source!;
  const { name } = sourceFile(kept.value)!;
  try {
    const next = withPart(setup.value, id, part);
    const report = message(text.readAgain, { name });
    if (isEdited) replace({ draft: withSetup(draft.value, next), report });
    else changeSetup(next);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell({ report: message(pageText.notOpened, { name, cause: error.reason }), failed: true });
  }
}

interface RowChange {
  report: Message;
  index: number;
  /** The table that it left. Once that changes, it is old news. */
  after: Table;
  /** For Undo. A refusal has none. */
  before?: Table;
  earlier?: RowChange;
}

const lastChange = signal<RowChange | undefined>(undefined);

export const rowChange = computed(() =>
  lastChange.value?.after === table.value ? lastChange.value : undefined,
);

function changeRow(index: number, next: Table, report: Message) {
  const change = { report, index, before: table.value, after: next, earlier: rowChange.value };
  setTable(next);
  lastChange.value = change;
}

export function undoRowChange() {
  const { before, earlier } = rowChange.value ?? {};
  if (!before) return;
  setTable(before);
  lastChange.value = earlier;
}

const numberOf = (index: number) => ({ number: table.value.rows[index]!.number });

export const deleteRow = (index: number) =>
  changeRow(index, spliced(table.value, index, 1, []), message(text.row.deleted, numberOf(index)));

export const removePicture = (index: number) =>
  changeRow(
    index,
    withRow(table.value, index, { image: undefined }),
    message(text.picture.removed, numberOf(index)),
  );

/** Says whether the row got the picture. */
export async function addPicture(index: number, file: File): Promise<boolean> {
  const { number } = numberOf(index);
  const list = replacements.value;
  try {
    const image = await shrinkPicture(file);
    // The rows may have moved, or the list gone, while the picture was read.
    const { rows } = table.value;
    const at =
      rows[index]?.number === number ? index : rows.findIndex((row) => row.number === number);
    if (at < 0 || list !== replacements.value) return false;
    const added = image.length - (rows[at]!.image?.length ?? 0);
    if (new Blob([contentText.value]).size + added > MAX_CONTENT_BYTES) {
      throw badContent(text.picture.listFull, { name: file.name });
    }
    changeRow(at, withRow(table.value, at, { image }), message(text.picture.added, { number }));
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    lastChange.value = { report: error.reason, index, after: table.value };
    return false;
  }
}
