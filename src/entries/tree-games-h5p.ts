import { fieldsOf } from '../core/fields.js';
import type { Dispatcher, H5pCore } from '../h5p/core.js';
import { hostGame } from '../h5p/hosted-game.js';

declare const H5P: H5pCore;

/** A function and not a class, because H5P replaces a content type's prototype. */
function TreeGames(this: Dispatcher, params: unknown, contentId: unknown, extras: unknown) {
  H5P.EventDispatcher.call(this);
  Object.assign(this, { contentId }, hostGame(this, params, fieldsOf(extras).previousState));
}

Object.setPrototypeOf(TreeGames.prototype, H5P.EventDispatcher.prototype);
Object.assign(H5P, { TreeGames });
