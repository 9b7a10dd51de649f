import type { ReadonlySignal } from '@preact/signals';
import type { GameDefinition } from '../core/definition.js';
import type { SettledContent } from './check.js';
import { settledCards, withLevelFile } from './circuits/cards.js';
import type { Setup } from './draft.js';
import type { ContentFile } from './open-file.js';
import { settledList } from './words/list.js';
import { withFile } from './words/sources.js';

/** How a game's content is kept while it is edited: in a form of its own, in `Setup.editor`. */
interface Keeper {
  settled: ReadonlySignal<SettledContent>;
  /** The setup with a file as its content. Throws an `InputError` if nothing can be made of it. */
  open: (setup: Setup, file: ContentFile) => Setup;
}

const KEEPERS: Record<string, Keeper> = {
  'logic-tree': { settled: settledCards, open: withLevelFile },
  'trie-memory': { settled: settledList, open: withFile },
};

export const keeperFor = ({ id }: GameDefinition) => KEEPERS[id]!;
