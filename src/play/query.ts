import type { GameDefinition } from '../core/definition.js';
import { attributeName, keyword } from '../core/options.js';
import { games } from '../games.js';

export const gameNamed = (name: string | null) =>
  games.find(({ id }) => id === keyword(name ?? ''));

/** The game's own attributes that `get` has. Nothing else may pass from a link to an element. */
export function declaredAttributes(
  game: GameDefinition,
  get: (name: string) => string | null,
): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const name of Object.keys(game.options).map(attributeName)) {
    const value = get(name);
    if (value !== null) attributes[name] = value;
  }
  return attributes;
}
