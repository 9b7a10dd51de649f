import type * as contract from '../core/contract.js';
import type { LevelDetails } from '../logic-tree/report.js';
import type { RoundDetails } from '../trie-memory/report.js';

// Apart from the elements' types, so that the engine's need no DOM.
export type GameId = 'logic-tree' | 'trie-memory';
export interface Score extends contract.Score<GameId>, LevelDetails, RoundDetails {}
