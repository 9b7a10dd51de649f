import { fieldsOf, type Fields } from '../core/fields.js';

// content.json holds `game`, `lang`, and under each game's id its settings by attribute name.

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#039;' };
const CHARACTERS = new Map(Object.entries(ENTITIES).map(([plain, entity]) => [entity, plain]));

/** H5P keeps text as HTML. Hosts escape or strip what isn't escaped, and leave entities alone. */
export const escapeText = (text: string) =>
  text.replace(/[&<>"']/g, (plain) => ENTITIES[plain as keyof typeof ENTITIES]);

export const unescapeText = (html: string) =>
  html.replace(/&#?\w+;/g, (entity) => CHARACTERS.get(entity) ?? entity);

/** The chosen game's id, and the text that each of its attributes is given, or `null`. */
export function readParams(params: unknown) {
  const { game, lang, ...groups } = fieldsOf(params);
  const settings: Fields = { ...fieldsOf(groups[String(game)]), lang };
  return {
    gameId: String(game),
    attribute(this: void, name: string): string | null {
      const value = settings[name];
      const written = Array.isArray(value) ? value.join(' ') : value;
      if (typeof written === 'number') return String(written);
      return typeof written === 'string' && written ? unescapeText(written) : null;
    },
  };
}
