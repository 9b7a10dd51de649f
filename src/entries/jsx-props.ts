import type { Options } from '../core/options.js';
import type { options as logicTreeOptions } from '../logic-tree/options.js';
import type { options as trieMemoryOptions } from '../trie-memory/options.js';
import type {
  GameEventMap,
  LogicTreeGameElement,
  TrieMemoryGameElement,
  WordList,
} from './public-types.js';

/** `pass-mark` for `passMark`. */
type AttributeName<Property> = Property extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : '';

/** Each option under its attribute's name and its property's. A flag also takes `on` and `off`. */
type Settings<Declared extends Options, Element> = {
  [Name in keyof Declared & keyof Element as Name | AttributeName<Name>]?:
    | Element[Name]
    | (Declared[Name]['default'] extends boolean ? 'on' | 'off' : never)
    | (Declared[Name]['default'] extends number | null ? `${number}` : never)
    | undefined;
};

/** React 19 and Preact both listen for the event that follows `on`, as it is spelt. */
type Listeners = {
  [Type in keyof GameEventMap as `on${Type}`]?: ((event: GameEventMap[Type]) => void) | undefined;
};

interface Shared extends Listeners {
  state?: string | null | undefined;
}

export type LogicTreeProps = Shared & Settings<typeof logicTreeOptions, LogicTreeGameElement>;

export type TrieMemoryProps = Shared &
  Omit<Settings<typeof trieMemoryOptions, TrieMemoryGameElement>, 'words'> & {
    words?: WordList | null | undefined;
  };
