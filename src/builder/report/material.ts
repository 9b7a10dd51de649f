import { logicTree } from '../../logic-tree/definition.js';
import { taskOf, type Level } from '../../logic-tree/model/level.js';
import type { WordBank } from '../../trie-memory/model/word-bank.js';
import { contentOf, titleOf, type Activity } from '../activity.js';
import { checkContent } from '../check.js';
import type { Figures, LevelFigures } from './figures.js';

/** What an activity's own file adds to the report. */
export interface Material {
  readonly title: string;
  readonly wordsLang?: string;
  /** Every word of the teacher's list, with its clue if it has one. */
  readonly clues: ReadonlyMap<string, string | undefined>;
  readonly commaWords: ReadonlySet<string>;
  readonly levels: readonly Level[];
}

/** Throws an `InputError` if the activity's list or levels can't be read. */
export function materialOf(activity: Activity): Material {
  const { parsed, error } = checkContent(activity.game, contentOf(activity));
  if (error) throw error;
  const isLogic = activity.game.id === logicTree.id;
  const entries = parsed && !isLogic ? (parsed as WordBank).entries : [];
  return {
    title: titleOf(activity),
    wordsLang: activity.attributes['words-lang'],
    clues: new Map(entries.map(({ word, clue }) => [word, clue])),
    commaWords: new Set(entries.map(({ word }) => word).filter((word) => word.includes(', '))),
    levels: parsed && isLogic ? (parsed as Level[]) : [],
  };
}

/** The teacher's level at a stage, unless the activity has since been changed. */
export function levelOf(material: Material | null, { stage, task }: LevelFigures) {
  const level = material?.levels[stage - 1];
  return level && taskOf(level) === task ? level : undefined;
}

/** Whether the activity has any of the words or levels that were played. */
export const belongsTo = (material: Material, { words, levels }: Figures) =>
  words.some(({ word }) => material.clues.has(word)) ||
  levels.some((level) => levelOf(material, level));
