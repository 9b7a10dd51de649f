import { placeOf } from '../core/run.js';
import type { Game } from '../shell/game.js';
import { logicTree } from './definition.js';
import type { Level } from './model/level.js';
import type { LogicAction, LogicPlay } from './model/play.js';
import { logicRules, type LogicRules } from './model/rules.js';
import type { options } from './options.js';
import * as text from './strings/play.js';
import { manual, tagline } from './strings/teaching.js';
import { Art } from './view/art.js';
import circuitCss from './view/circuit.css?inline';
import { LevelScreen } from './view/level-screen.js';
import levelCss from './view/level.css?inline';
import resultCss from './view/result.css?inline';

export const logicTreeGame: Game<typeof options, Level[], LogicPlay, LogicAction, LogicRules> = {
  definition: logicTree,
  rules: logicRules,
  css: circuitCss + levelCss + resultCss,
  tagline,
  manual,
  stageName: text.level,
  stageCount: text.levels,
  pointCount: text.points,
  Art,
  Play: LevelScreen,
  sceneOf: ({ lesson, end }) => `${lesson} ${end}`,
  captionOf: ({ lesson }) => (lesson === null ? undefined : text.tutorial),
  members: {
    // A copy, so that no host can change the level in play.
    currentLevel: ({ rules, run: { value: run } }) =>
      structuredClone(rules.puzzleOf(run.play, placeOf(run)).level),
  },
};
