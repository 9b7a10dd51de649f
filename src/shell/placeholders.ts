import { tagName, type GameDefinition } from '../core/definition.js';
import { attributeName, keyword } from '../core/options.js';
import { percentDecoded } from '../core/percent-decoded.js';
import { documentParsed } from './scheduling.js';

const EDITABLE = '[contenteditable]:not([contenteditable="false" i])';

function fill(placeholder: Element, definition: GameDefinition) {
  const element = document.createElement(tagName(definition));
  for (const property of ['id', 'lang', ...Object.keys(definition.options)]) {
    const name = attributeName(property);
    const value = placeholder.getAttribute(`data-${name}`);
    if (value === null) continue;
    // Snippets encode their values to get them past Moodle's filters. People who type them don't.
    element.setAttribute(
      name,
      definition.options[property]?.kind === 'url' ? value : percentDecoded(value),
    );
  }
  placeholder.replaceChildren(element);
}

/** Puts a game into each `<div data-tree-game>` of its kind, now and when more are added. */
export async function watchPlaceholders(definition: GameDefinition) {
  const scan = () => {
    for (const placeholder of document.querySelectorAll<HTMLElement>('[data-tree-game]')) {
      const isOurs = keyword(placeholder.dataset.treeGame!) === definition.id;
      // A game inside an editor would be saved into the teacher's page.
      const isEdited = placeholder.closest(EDITABLE) || document.designMode === 'on';
      if (isOurs && !isEdited && !placeholder.querySelector(tagName(definition)))
        fill(placeholder, definition);
    }
  };
  // Until then a placeholder's fallback text may still be on its way.
  await documentParsed();
  scan();
  new MutationObserver(scan).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['data-tree-game'],
  });
}
