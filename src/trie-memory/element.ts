import type { Game } from '../shell/game.js';
import { trieMemory } from './definition.js';
import type { MemoryAction, MemoryPlay } from './model/play.js';
import { memoryRules, type MemoryRules } from './model/rules.js';
import type { WordBank } from './model/word-bank.js';
import type { options } from './options.js';
import * as text from './strings/play.js';
import { manual, tagline } from './strings/teaching.js';
import { Art } from './view/art.js';
import { MusicButton } from './view/music-button.js';
import { PaceChoice } from './view/pace-choice.js';
import resultCss from './view/result.css?inline';
import { RoundScreen } from './view/round-screen.js';
import roundCss from './view/round.css?inline';

export const trieMemoryGame: Game<typeof options, WordBank, MemoryPlay, MemoryAction, MemoryRules> =
  {
    definition: trieMemory,
    rules: memoryRules,
    css: roundCss + resultCss,
    tagline,
    manual,
    stageName: text.round,
    stageCount: text.rounds,
    pointCount: text.wordsRecalled,
    Art,
    Play: RoundScreen,
    MenuOptions: PaceChoice,
    BarControls: MusicButton,
    sceneOf: ({ phase }) => phase,
  };
