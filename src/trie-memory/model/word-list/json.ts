import { fieldsOf } from '../../../core/fields.js';
import { badContent } from '../../../core/input-error.js';
import { forEachInSteps, type Steps } from '../../../core/steps.js';
import { wordListText as text } from '../../../languages/game-text.js';
import { message } from '../../../languages/phrase.js';
import { EntryList, MAX_ENTRIES, quoting, tooManyEntries, type WordEntry } from './entries.js';
import { roleOf, type Role } from './names.js';

const EXAMPLE = '["sol", {"word": "mar", "clue": "…"}]';
const OPENING_LENGTH = 500;

/** A bracket that opens data, at a line's start or after a name. `[sic]` and `{x}` are words. */
const JSON_OPENING = /(^|=) *(\[\s*["'“{]|\{\s*(["'“]|\w+:)|[[{] *$)/m;
const UNQUOTED_ARRAY = /^\[[^\],]*,[^\]]*\]$/;

/** The list's JSON value, or `undefined` if it wasn't meant as JSON. */
export function parseJson(content: string): object | undefined {
  // Comments above it are skipped, as in any list.
  const start = content.search(/^[ \t\xa0]*[^\s#]/m);
  const json = content.slice(Math.max(start, 0)).trim();
  try {
    if (/^[[{]/.test(json) && /[\]}]/.test(json.slice(-1))) return JSON.parse(json) as object;
  } catch {
    // It may yet be a list whose first word starts with a bracket.
  }
  if (JSON_OPENING.test(json.slice(0, OPENING_LENGTH)) || UNQUOTED_ARRAY.test(json)) {
    throw badContent(text.brokenJson);
  }
  return undefined;
}

/** The value under the key `role`, or else under another name for it, such as `palavra`. */
function field(value: unknown, role: Role): unknown {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return undefined;
  const fields = value as Record<string, unknown>;
  return fields[role] ?? Object.entries(fields).find(([key]) => roleOf(key) === role)?.[1];
}

// Only a whole number still reads as it was written: 1.50 would come out as 1.5.
const asText = (value: unknown) =>
  typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : undefined;

const noWordAt = (number: number) =>
  badContent(text.notJsonList, { place: message(text.item, { number }), example: EXAMPLE });

export function* readJson(json: object): Steps<WordEntry[]> {
  const items = Array.isArray(json) ? json : ('words' in json && json.words) || field(json, 'word');
  if (!Array.isArray(items)) throw noWordAt(1);
  if (items.length > MAX_ENTRIES) throw tooManyEntries();

  const list = new EntryList(items.length, text.item);
  let number = 0;
  yield* forEachInSteps(items, (item) => {
    number++;
    const word = asText(field(item, 'word') ?? item);
    const clue = asText(field(item, 'clue') ?? '');
    if (word === undefined || clue === undefined) throw noWordAt(number);
    const image = fieldsOf(item).image ?? '';
    if (typeof image !== 'string') {
      throw badContent(text.badPicture, quoting(word, number, text.item));
    }
    list.add(number, word, clue, image.trim());
  });
  return list.entries;
}
