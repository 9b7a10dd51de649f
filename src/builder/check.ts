import type { GameDefinition } from '../core/definition.js';
import { InputError } from '../core/input-error.js';
import { defaultSettings, readSettings } from '../core/options.js';
import { finish } from '../core/steps.js';
import type { Activity } from './activity.js';

export interface CheckedContent {
  /** What the game's parser made of the text, or `null` if it is blank or can't be parsed. */
  parsed: unknown;
  /** The settings that the game has with this content where the teacher gives none. */
  defaults: Readonly<Record<string, unknown>>;
  error: InputError | null;
}

/** Why the game would refuse what `use` gives it, if it would. */
function errorIn(use: () => void): InputError | null {
  try {
    use();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Apart from the settings' check, so that changing a setting doesn't parse a long list again. */
export function checkContent(game: GameDefinition, text: string): CheckedContent {
  let parsed: unknown = null;
  let defaults: CheckedContent['defaults'] = defaultSettings(game.options);
  const error = errorIn(() => {
    if (text.trim()) parsed = finish(game.readContent(text));
  });
  // Whether the content is enough depends on the teacher's settings, so their check says that.
  errorIn(() => (defaults = game.settle({}, parsed)));
  return { parsed, defaults, error };
}

/** The settings as the element would have them, or the error that it would show. */
export function checkSettings({ game, attributes }: Activity, parsed: unknown) {
  let settings: unknown = null;
  const error = errorIn(() => {
    const given = readSettings(game.options, (name) => attributes[name] ?? null);
    settings = game.settle(given, parsed);
  });
  return { settings, error };
}
