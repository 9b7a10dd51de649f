import { logicTreeGame } from '../logic-tree/element.js';
import { register } from '../shell/register.js';
import { styles } from '../styles.js';
import { trieMemoryGame } from '../trie-memory/element.js';
import type { GameEventMap, LogicTreeGameElement, TrieMemoryGameElement } from './public-types.js';

export type { ErrorCode, Status } from '../core/contract.js';
export type { Level, LevelNode } from '../logic-tree/model/level.js';
export type * from './public-score.js';
export type * from './public-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'logic-tree-game': LogicTreeGameElement;
    'trie-memory-game': TrieMemoryGameElement;
  }
  // The events bubble, so every element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

register(logicTreeGame, styles['logic-tree']);
register(trieMemoryGame, styles['trie-memory']);
