import { decodeContent, withoutCodeFence } from '../../core/decode-text.js';
import { fieldsOf, type Fields } from '../../core/fields.js';
import { badContent, InputError } from '../../core/input-error.js';
import { MAX_STAGES } from '../../core/options.js';
import type { Steps } from '../../core/steps.js';
import { levelFileText as text } from '../../languages/game-text.js';
import { checkLevel } from './level-file/json-level.js';
import { parseNotation, splitFormulas } from './level-file/notation.js';
import type { Level } from './level.js';

/** No line of notation starts with a bracket, so this finds JSON even below a stray comment. */
const JSON_LINE = /^[ \t\xa0]*[[{]/m;

/** The levels in a teacher's file: JSON or circuit notation. Throws an `InputError`. */
export function* readLevels(input: string | Uint8Array): Steps<Level[]> {
  const file = withoutCodeFence(decodeContent(input));
  const drafts = JSON_LINE.test(file)
    ? levelsIn(parseJson(file)).map((level) => () => asFields(level))
    : splitFormulas(file, MAX_STAGES + 1).map((formula) => () => ({
        nodes: parseNotation(formula),
      }));
  if (drafts.length < 1 || drafts.length > MAX_STAGES) {
    throw badContent(text.levelCount, { max: MAX_STAGES });
  }

  const levels: Level[] = [];
  for (const draft of drafts) {
    try {
      levels.push(checkLevel(draft()));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw badContent(text.inLevel, { level: levels.length + 1, problem: error.reason });
    }
    yield;
  }
  return levels;
}

function parseJson(file: string): unknown {
  try {
    // Editors and web pages indent with no-break spaces, which JSON doesn't allow.
    return JSON.parse(file.replaceAll('\u00a0', ' '));
  } catch (error) {
    throw badContent(text.brokenJson, { detail: (error as Error).message });
  }
}

/** Takes a whole file, one level, a list of levels, or one level's list of nodes. */
function levelsIn(json: unknown): unknown[] {
  const { version = 1, levels = json } = fieldsOf(json);
  if (version !== 1 && version !== '1') throw badContent(text.unknownVersion);
  if (!Array.isArray(levels)) return [levels];
  const first = fieldsOf(levels[0]);
  const isNodeList = !('nodes' in first) && ('type' in first || 'id' in first);
  return isNodeList ? [levels] : levels.slice(0, MAX_STAGES + 1);
}

function asFields(level: unknown): Fields {
  if (typeof level === 'string')
    return { nodes: parseNotation({ source: level, line: 1, column: 1 }) };
  return Array.isArray(level) ? { nodes: level } : fieldsOf(level);
}
