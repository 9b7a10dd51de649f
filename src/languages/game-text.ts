import { games } from './en/index.js';
import { phrasesOf } from './phrase.js';
import { gameCatalogues } from './registry.js';

export const {
  core: coreText,
  shell: shellText,
  logicTree: logicText,
  levelFile: levelFileText,
  trieMemory: memoryText,
  wordList: wordListText,
  tables: tablesText,
  learn: learnText,
} = phrasesOf(games, (language) => gameCatalogues[language]);
