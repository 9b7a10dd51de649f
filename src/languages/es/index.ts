import { builderCatalogues, gameCatalogues, hostCatalogues, languages } from '../registry.js';
import { circuits } from './builder/circuits.js';
import { h5p } from './builder/h5p.js';
import { handover } from './builder/handover.js';
import { page } from './builder/page.js';
import { report } from './builder/report.js';
import { settings } from './builder/settings.js';
import { words } from './builder/words.js';
import { core } from './games/core.js';
import { learn } from './games/learn.js';
import { levelFile } from './games/level-file.js';
import { logicTree } from './games/logic-tree.js';
import { shell } from './games/shell.js';
import { tables } from './games/tables.js';
import { trieMemory } from './games/trie-memory.js';
import { wordList } from './games/word-list.js';
import { h5pReport } from './hosts/h5p-report.js';
import { notices } from './hosts/notices.js';
import { playPage } from './hosts/play-page.js';

languages.es = {
  name: 'Español',
  tag: 'es',
  direction: 'ltr',
  plurals: { rules: 'es', forms: ['one', 'other'] },
};
gameCatalogues.es = { core, shell, logicTree, levelFile, trieMemory, wordList, tables, learn };
hostCatalogues.es = { notices, playPage, h5pReport };
builderCatalogues.es = { page, settings, handover, circuits, words, report, h5p };
