import type { GameDefinition } from './core/definition.js';
import { logicTree } from './logic-tree/definition.js';
import { trieMemory } from './trie-memory/definition.js';

export const games: readonly GameDefinition[] = [logicTree, trieMemory];
