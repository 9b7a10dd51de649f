import type * as contract from '../core/contract.js';

// Apart from the elements' types, so that the engine's need no DOM.
export type GameId = 'logic-tree' | 'trie-memory';
export type Score = contract.Score<GameId>;
