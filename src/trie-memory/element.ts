import { memoryText as text } from '../languages/game-text.js';
import { defineMode, type Game } from '../shell/game.js';
import { trieMemory } from './definition.js';
import { manualFor } from './manual.js';
import type { MemoryAction, MemoryPlay } from './model/play.js';
import { memoryRules, type MemoryRules } from './model/rules.js';
import type { WordBank } from './model/word-bank.js';
import type { options } from './options.js';
import { Art } from './view/art.js';
import { MusicButton } from './view/music-button.js';
import { PaceChoice } from './view/pace-choice.js';
import resultCss from './view/result.css?inline';
import { RoundScreen } from './view/round-screen.js';
import roundCss from './view/round.css?inline';

export const trieMemoryGame: Game<typeof options, WordBank> = {
  definition: trieMemory,
  css: roundCss + resultCss,
  BarControls: MusicButton,
  modeFor: (settings, bank) =>
    defineMode<MemoryPlay, MemoryAction, MemoryRules>({
      rules: memoryRules(settings, bank),
      tagline: text.tagline,
      manual: manualFor(settings),
      stageName: text.round,
      stageCount: text.rounds,
      pointCount: text.wordsRecalled,
      Art,
      Play: RoundScreen,
      MenuOptions: PaceChoice,
      sceneOf: ({ phase }) => phase,
    }),
};
