import { noticeText as text } from '../../languages/host-text.js';
import { onGameEvent, withFirstGame, type Game } from '../find-game.js';
import { createNotice } from '../notice.js';
import type { ScormApi } from './api.js';
import { ScormSession } from './session.js';

/** Each commit is a synchronous request in Moodle, so moves share one every now and then. */
const COMMIT_DELAY_MS = 20_000;

/** Starts a SCORM 1.2 session at once, and keeps the first game's state and grade in it. */
export function connectScorm(api: ScormApi): void {
  const notice = createNotice();
  let session: ScormSession | null = null;
  let playedGame: Game | undefined;
  let commitTimer: number | undefined;

  function cancelCommit() {
    clearTimeout(commitTimer);
    commitTimer = undefined;
  }

  function commit() {
    cancelCommit();
    if (!session) notice.show(text.notConnected);
    else if (!session.graded) notice.show(text.notGraded);
    else notice.show(session.commit() ? null : text.notSaved);
  }

  function open() {
    session = ScormSession.open(api);
    commit();
  }

  /** The state is read afresh because it counts the time left with the words. */
  function recordLatestState() {
    if (playedGame?.status === 'ready') session?.recordState(playedGame.state);
  }

  function attach(game: Game) {
    notice.placeBefore(game);
    // The browser's storage belongs to whoever used this tab last; only the LMS knows the student.
    game.setAttribute('save', 'off');
    game.state = session?.savedState ?? '';

    // The last visit may have stored its state and lost its grade.
    const recordRestoredResult = () => {
      if (game.status === 'ready' && game.score) session?.recordResult(game.score);
    };
    recordRestoredResult();
    onGameEvent(game, 'game-ready', recordRestoredResult);

    onGameEvent(game, 'game-save', ({ state }) => {
      playedGame = game;
      session?.recordState(state);
      if (session?.accepted === false) notice.show(text.notSaved);
      commitTimer ??= setTimeout(commit, COMMIT_DELAY_MS);
    });
    onGameEvent(game, 'game-score', (score) => {
      if (!score.graded) return commit();
      session?.recordResult(score);
      const lostStage = session?.recordStage(score) === false;
      commit();
      if (lostStage) notice.show(text.notSaved);
    });
  }

  open();
  withFirstGame(attach);

  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    recordLatestState();
    commit();
  });
  window.addEventListener('pagehide', () => {
    cancelCommit();
    recordLatestState();
    session?.finish();
  });
  // Back can revive this page from the browser's cache after its session has ended.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) open();
  });
}
