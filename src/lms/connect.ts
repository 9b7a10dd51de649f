import { reportHeight } from './frame/height.js';
import { connectSplice } from './frame/splice.js';
import { withFirstGame } from './find-game.js';
import { findScormApi } from './scorm/api.js';
import { connectScorm } from './scorm/bridge.js';

/** Shared by every copy of the script, since a second session would count each stage twice. */
const CONNECTED = Symbol.for('tree-games.lms');

/** Connects the page's first game to whichever host the page is in, if any. */
export function connectToHost(): void {
  if (CONNECTED in window) return;
  Object.assign(window, { [CONNECTED]: true });

  const api = findScormApi(window);
  if (api) {
    connectScorm(api);
  } else if (window.parent !== window) {
    reportHeight(window.parent);
    withFirstGame((game) => connectSplice(game, window.parent));
  }
}
