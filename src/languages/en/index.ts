import { circuits } from './builder/circuits.js';
import { handover } from './builder/handover.js';
import { page } from './builder/page.js';
import { settings } from './builder/settings.js';
import { words } from './builder/words.js';
import { core } from './games/core.js';
import { levelFile } from './games/level-file.js';
import { logicTree } from './games/logic-tree.js';
import { shell } from './games/shell.js';
import { trieMemory } from './games/trie-memory.js';
import { wordList } from './games/word-list.js';
import { notices } from './hosts/notices.js';
import { playPage } from './hosts/play-page.js';

export const games = { core, shell, logicTree, levelFile, trieMemory, wordList };
export const hosts = { notices, playPage };
export const builder = { page, settings, handover, circuits, words };
