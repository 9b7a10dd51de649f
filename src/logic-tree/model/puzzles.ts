import type { Settings } from '../../core/options.js';
import type { Place } from '../../core/rules.js';
import type { options } from '../options.js';
import { generateLevel } from './generator/generate.js';
import { checkLevel } from './level-file/json-level.js';
import { FEATURES, MAX_GATES, type Level } from './level.js';
import { solve, type Solution } from './solver.js';
import tutorial from './tutorial.json';

export type LogicSettings = Settings<typeof options>;

/** A level as a run plays it. */
export interface Puzzle {
  readonly level: Level;
  /** Its cost is par. */
  readonly cheapest: Solution;
  /** The player holds the level's own pins, and not those earned in this run. */
  readonly fixedHand: boolean;
}

export const LESSONS = tutorial.levels.length;

/** Finds the puzzle at a place in a run, or of a lesson in the tutorial. */
export function puzzleFinder(settings: LogicSettings, ownLevels: readonly Level[] | null) {
  const features = FEATURES.filter((feature) => settings.features.includes(feature));
  const ownStages = ownLevels ? settings.stages : 0;

  function levelAt({ seed, stage }: Place, lesson: number | null): Level {
    if (lesson !== null) return checkLevel(tutorial.levels[lesson]!);
    if (stage <= ownStages) return ownLevels![stage - 1]!;
    const nodes = Math.min(MAX_GATES, settings.nodes + settings.growth * (stage - ownStages - 1));
    return generateLevel({ seed, nodes, number: stage, features });
  }

  // Every move asks for the same puzzle again.
  let latest: { key: string; puzzle: Puzzle } | undefined;
  return (place: Place, lesson: number | null): Puzzle => {
    const key = `${lesson} ${place.stage} ${place.seed}`;
    if (latest?.key !== key) {
      const level = levelAt(place, lesson);
      const fixedHand = lesson !== null || place.stage <= ownStages;
      latest = { key, puzzle: { level, cheapest: solve(level)!, fixedHand } };
    }
    return latest.puzzle;
  };
}
