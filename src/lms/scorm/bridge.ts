import type { Score } from '../../core/contract.js';
import { noticeText as text } from '../../languages/host-text.js';
import { onGameEvent, type Game } from '../find-game.js';
import type { Notice } from '../notice.js';
import type { ScormHost } from './api.js';
import {
  asStored,
  attemptFrom,
  differs,
  merged,
  withResult,
  withStage,
  withState,
  type Attempt,
} from './attempt.js';
import { Copies, type News } from './copies.js';
import { Courier } from './courier.js';
import { Saver } from './saver.js';
import { ScormSession, type Found } from './session.js';

/** Keeps one game's state and best grade in a SCORM 1.2 LMS, through failed saves and other tabs. */
export class ScormBridge {
  readonly #found: Found;
  readonly #copies: Copies;
  #attempt: Attempt;
  /** `null` once the session has ended. */
  #saver: Saver | null = null;
  #game?: Game;
  /** Play in another tab from this time on overtakes this one. Earlier play is simply taken up. */
  readonly #openedAt = Date.now();
  #role: 'opened' | 'playing' | 'overtaken' = 'opened';

  constructor(
    private readonly host: ScormHost,
    session: ScormSession,
    private readonly notice: Notice,
  ) {
    this.#found = session.found;
    this.#attempt = attemptFrom(session.found);
    this.#copies = new Copies(
      session.found.student,
      () => this.#attempt,
      (news) => this.#hear(news),
    );
    this.#takeUpKept();
    this.#begin(session);
    if (this.#isGraded) this.#copies.tell({ asks: true });
    this.#watchPage();
  }

  /** `earlier` are the scores of play before the LMS was found. */
  attach(game: Game, earlier: readonly Score[] = []) {
    this.#game = game;
    const keepsItsGame = earlier.length > 0 && !this.#attempt.state;
    if (keepsItsGame) this.#onMove(game.state);
    else game.state = this.#attempt.state;
    for (const score of earlier) this.#onScore(score, { evenIfNotPlaying: true });

    // The last visit may have stored its state and lost its grade.
    const mendFromState = () => {
      if (!this.#isGraded || game.status !== 'ready' || !game.score) return;
      this.#update(withResult(this.#attempt, game.score, game.runs));
    };
    mendFromState();
    onGameEvent(game, 'game-ready', mendFromState);
    onGameEvent(game, 'game-save', ({ state }) => this.#onMove(state));
    onGameEvent(game, 'game-score', (score) => this.#onScore(score));
  }

  get #isGraded() {
    return this.#found.mode === 'graded';
  }

  #takeUpKept() {
    if (this.#found.mode === 'ungraded') return;
    const kept = this.#copies.kept();
    const withKept = kept ? merged(this.#attempt, kept) : this.#attempt;
    if (!differs(withKept, this.#attempt)) this.#copies.keep(null);
    this.#attempt = withKept;
  }

  #begin(session: ScormSession) {
    this.#saver = new Saver(new Courier(session), {
      attempt: () => (this.#saver && this.#role !== 'overtaken' ? this.#attempt : null),
      onStored: (stored) => this.#onStored(stored),
      onFailed: () => this.#onFailed(),
    });
    if (!this.#isGraded) this.notice.show(text.notGraded);
    this.#saver.save();
  }

  #onMove(state: string) {
    if (!this.#isGraded || this.#giveWayToKept()) return;
    if (this.#role === 'overtaken') {
      if (this.#saver?.isFailing) this.#onFailed();
      else if (this.#saver) this.notice.show(null);
    }
    this.#role = 'playing';
    this.#attempt = withState(this.#attempt, state);
    this.#share();
    if (this.#saver?.courier.setState(state) === false) this.#onFailed();
    this.#saver?.saveSoon();
  }

  #onScore(score: Score, { evenIfNotPlaying = false } = {}) {
    if (!this.#isGraded || (this.#role !== 'playing' && !evenIfNotPlaying)) return;
    if (score.graded) {
      const { interactions } = this.#found;
      this.#attempt = withResult(this.#attempt, score, this.#game!.runs);
      if (interactions !== null) this.#attempt = withStage(this.#attempt, score, interactions);
      this.#share();
    }
    this.#saver?.save();
  }

  #share() {
    this.#copies.keep({ attempt: this.#attempt });
    this.#copies.tell();
  }

  #update(attempt: Attempt) {
    const isNews = differs(attempt, this.#attempt);
    this.#attempt = attempt;
    if (isNews) this.#saver?.save();
  }

  #hear({ attempt, asks, isStored }: News) {
    if (!this.#isGraded) return;
    if (isStored && attempt.best) this.#saver?.courier.trust(attempt.best);
    const isLater = attempt.playedAt > this.#attempt.playedAt;
    if (isLater && attempt.playedAt >= this.#openedAt) {
      this.#role = 'overtaken';
      this.notice.show(text.playedElsewhere);
    }
    // This takes the game to its menu, where Continue picks up the newer one.
    if (isLater && this.#game) this.#game.state = attempt.state;
    this.#update(merged(this.#attempt, attempt));
    if (asks) this.#copies.tell();
  }

  /** A tab that was frozen may be played before it has heard the others. Storage doesn't lag. */
  #giveWayToKept(): boolean {
    const attempt = this.#copies.kept();
    if (!attempt || attempt.playedAt <= this.#attempt.playedAt) return false;
    this.#hear({ attempt });
    return true;
  }

  #onStored(stored: Attempt) {
    if (!this.#isGraded || this.#role === 'overtaken') return;
    this.notice.show(null);
    // Play may have gone on while the server was being checked.
    const isCurrent = !differs(stored, this.#attempt);
    this.#attempt = merged(this.#attempt, asStored(stored));
    if (!isCurrent) return;
    // A commit can vanish in silence, so the result stays until a later visit finds it stored.
    if (this.#copies.kept()?.playedAt === stored.playedAt) {
      this.#copies.keep({ attempt: { ...this.#attempt, interactions: {} }, isStored: true });
    }
    this.#copies.tell({ isStored: true });
  }

  #onFailed() {
    if (!this.#isGraded || !this.#saver) return;
    if (!window.navigator.onLine) return this.notice.show(text.offline);
    this.notice.show(text.notSaved, { label: text.tryNow, act: () => this.#saver?.save() });
  }

  /** The state is read afresh because it counts the time left with the words. */
  #saveLiveState() {
    if (!this.#saver) return;
    if (this.#isGraded) this.#giveWayToKept();
    const isLive = this.#role === 'playing' && this.#game?.status === 'ready';
    if (isLive && this.#game!.state !== this.#attempt.state) this.#onMove(this.#game!.state);
    this.#saver.save();
  }

  #leave() {
    this.#saveLiveState();
    this.#saver?.stop();
    if (this.#role !== 'overtaken') this.#saver?.courier.session.finish();
    this.#saver = null;
  }

  /** Back can revive this page from the browser's cache after its session has ended. */
  #revive() {
    if (this.#isGraded) this.#giveWayToKept();
    const session = ScormSession.open(this.host.api);
    if (session) return this.#begin(session);
    const act = () => this.host.window.location.reload();
    this.notice.show(text.cutOff, { label: text.openAgain, act });
  }

  #watchPage() {
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.#saveLiveState();
    });
    window.addEventListener('online', () => {
      if (this.#saver?.isFailing) this.#saver.save();
    });
    window.addEventListener('pagehide', () => this.#leave());
    window.addEventListener('pageshow', ({ persisted }) => {
      if (persisted) this.#revive();
    });
  }
}
