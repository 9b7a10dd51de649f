import { fieldsOf } from '../../core/fields.js';
import { bestOf, type Best } from '../best.js';
import { onGameEvent, type Game } from '../find-game.js';

/** A host that knows nothing of SPLICE never replies. */
const REPLY_WAIT_MS = 2000;

/** What the host keeps. It holds the best grade because a new run starts the game's own from 0. */
interface Kept {
  state: string;
  best: number;
}

function readKept(value: unknown): Kept | null {
  const { state, best } = fieldsOf(value);
  if (typeof state !== 'string') return null;
  return { state, best: typeof best === 'number' && best >= 0 && best <= 1 ? best : 0 };
}

/** Restores the game from a SPLICE host such as Runestone, and reports its grade and state. */
export function connectSplice(game: Game, parent: Window): void {
  const sender = Math.random().toString(36).slice(2);
  let messagesSent = 0;
  let waiting = true;
  let played = false;
  let best: Best = { scaled: 0, passed: false };
  let lastReport = '';

  function send(subject: string, fields = {}) {
    const id = `tree-games-${sender}-${++messagesSent}`;
    parent.postMessage({ subject, message_id: id, ...fields }, '*');
    return id;
  }

  function report() {
    if (waiting || !played) return;
    const kept: Kept = { state: game.state, best: best.scaled };
    const text = JSON.stringify(kept);
    if (text === lastReport) return;
    lastReport = text;
    send('SPLICE.reportScoreAndState', { score: best.scaled, state: kept });
  }

  function onPlay(score: Best | null) {
    played = true;
    if (score) best = bestOf(best, score);
    report();
  }

  function stopWaiting() {
    clearTimeout(timer);
    waiting = false;
    report();
  }

  function onMessage({ source, data }: MessageEvent) {
    const { subject, message_id: id, state } = fieldsOf(data);
    if (source !== parent || subject !== 'SPLICE.getState.response' || id !== request) return;
    window.removeEventListener('message', onMessage);
    // Restoring after a move would pull the board from under the player.
    const kept = played ? null : readKept(state);
    if (kept) {
      best = { scaled: kept.best, passed: false };
      game.state = kept.state;
    }
    stopWaiting();
  }

  onGameEvent(game, 'game-save', () => onPlay(game.score));
  onGameEvent(game, 'game-score', onPlay);
  window.addEventListener('message', onMessage);
  const timer = setTimeout(stopWaiting, REPLY_WAIT_MS);
  const request = send('SPLICE.getState');
}
