import { tagName } from '../core/definition.js';
import type { CommonOptions, Options } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import { elementClass } from './element.js';
import type { Game } from './game.js';
import { watchPlaceholders } from './placeholders.js';

/** Defines a game's element. Does nothing without a DOM, or where the script has run before. */
export function register<
  Declared extends Options & CommonOptions,
  Content,
  Play,
  Action,
  OwnRules extends Rules<Play, Action>,
>(game: Game<Declared, Content, Play, Action, OwnRules>) {
  const tag = tagName(game.definition);
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  // The shell only ever hands a game the values that the same game made, so it needn't know their types.
  const anyGame = game as unknown as Game;
  customElements.define(tag, elementClass(anyGame));
  void watchPlaceholders(anyGame.definition);
}
