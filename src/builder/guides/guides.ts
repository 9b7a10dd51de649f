import type { GameDefinition } from '../../core/definition.js';
import { attributeName, type Option } from '../../core/options.js';
import { settingsText as text } from '../../languages/builder-text.js';
import type { FieldText, Guide } from './guide.js';
import { logicTreeGuide } from './logic-tree.js';
import { trieMemoryGuide } from './trie-memory.js';

/** Looked up at each call: editors import the store, which imports this before their guides exist. */
export function guideFor({ id }: GameDefinition): Guide {
  const guides: Record<string, Guide> = {
    'logic-tree': logicTreeGuide,
    'trie-memory': trieMemoryGuide,
  };
  return guides[id]!;
}

export interface Field extends FieldText {
  property: string;
  option: Option<unknown>;
}

/** A field for every option but the content's two. One not yet worded shows its attribute name. */
export function fieldsFor(game: GameDefinition): Field[] {
  const texts: Record<string, FieldText> = { ...text.commonFields, ...guideFor(game).fields };
  return Object.entries(game.options)
    .filter(([property]) => property !== game.inlineOption && property !== game.urlOption)
    .map(([property, option]) => {
      const name = attributeName(property);
      return {
        property,
        option,
        label: { english: name, translation: () => undefined },
        ...texts[property],
      };
    });
}
