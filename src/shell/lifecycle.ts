import { signal, type ReadonlySignal } from '@preact/signals';
import type { Score } from '../core/contract.js';
import type { InputError } from '../core/input-error.js';
import { beginRun } from '../core/run.js';
import { restoreRun } from '../core/saved-state.js';
import { shellText as text } from '../languages/game-text.js';
import type { Phrase } from '../languages/phrase.js';
import type { Game } from './game.js';
import { Session } from './session.js';
import { isSameSetup, runConfigOf, type Setup } from './setup.js';

/** A set-up with the run that is played in it. */
export interface OpenGame {
  readonly setup: Setup;
  readonly session: Session;
  /** The state that it opened with, until the player does something; then the last one stored. */
  readonly state: string;
  readonly played: boolean;
}

/** What is held while there is no game to play. */
interface Waiting {
  /** The last open game. It outlives errors, so that mending a setting loses no progress. */
  readonly previous: OpenGame | null;
  /** A state that the host has set. Empty clears the game. */
  readonly offered: string | null;
  readonly restartWanted: boolean;
}

export type Phase =
  | ({ readonly status: 'loading' } & Waiting)
  | ({ readonly status: 'error'; readonly error: InputError } & Waiting)
  | {
      readonly status: 'ready';
      readonly game: OpenGame;
      /** A state that the running script has just set belongs with any settings that follow it. */
      readonly justOffered?: string;
    };

/** What the lifecycle needs of the page. */
export interface LifecycleHost {
  readonly slot: { read(): string | null; write(state: string): boolean };
  lang(): string;
  /** Tells the player what went amiss. `null` takes the message away. */
  notify(notice: Phrase | null): void;
  /** Play changed the state. `score` is there when that finished a stage. */
  played(state: string, score: Score | null): void;
}

const randomSeed = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((seed, part) => seed + part.toString(36), '');

/** The one owner of which run an element plays. Each public method is a transition. No DOM. */
export class Lifecycle {
  readonly #phase = signal<Phase>({
    status: 'loading',
    previous: null,
    offered: null,
    restartWanted: false,
  });
  readonly phase: ReadonlySignal<Phase> = this.#phase;
  #hasWarnedOfStorage = false;

  constructor(
    private readonly game: Game,
    private readonly host: LifecycleHost,
  ) {}

  /** The session in play, or the one that waits for new settings. */
  get session(): Session | undefined {
    const phase = this.#phase.value;
    return phase.status === 'ready' ? phase.game.session : phase.previous?.session;
  }

  get state(): string {
    const phase = this.#phase.value;
    if (phase.status === 'ready') return phase.game.session.state;
    return phase.offered ?? phase.previous?.session.state ?? '';
  }

  settingsChanged() {
    this.session?.suspend();
    this.#phase.value = { status: 'loading', ...this.#waiting() };
  }

  failed(error: InputError) {
    this.#phase.value = { status: 'error', error, ...this.#waiting() };
  }

  loaded(setup: Setup) {
    const { previous, offered, restartWanted } = this.#waiting();
    const game =
      offered !== null
        ? this.#openOffered(setup, offered)
        : previous
          ? this.#reopen(setup, previous)
          : this.#openSaved(setup, this.host.slot.read() ?? '').game;
    this.#phase.value = { status: 'ready', game };
    if (restartWanted) this.restart();
  }

  /** The host has set `state`. */
  offer(state: string) {
    const phase = this.#phase.value;
    if (phase.status !== 'ready') {
      this.#phase.value = { ...phase, offered: state, restartWanted: false };
      return;
    }
    // Frameworks hand back what `game-save` gave them, which must not interrupt play.
    if (phase.game.played && state === phase.game.state) return;
    phase.game.session.suspend();
    const game = this.#openOffered(phase.game.setup, state);
    this.#phase.value = { status: 'ready', game, justOffered: state };
    queueMicrotask(() => {
      const later = this.#phase.value;
      if (later.status === 'ready') this.#phase.value = { status: 'ready', game: later.game };
    });
  }

  restart() {
    const phase = this.#phase.value;
    if (phase.status === 'ready') phase.game.session.newRun('menu');
    else this.#phase.value = { ...phase, restartWanted: true };
  }

  #waiting(): Waiting {
    const phase = this.#phase.value;
    if (phase.status === 'ready') {
      return { previous: phase.game, offered: phase.justOffered ?? null, restartWanted: false };
    }
    const { previous, offered, restartWanted } = phase;
    return { previous, offered, restartWanted };
  }

  #openOffered(setup: Setup, state: string): OpenGame {
    const { game, isUsable } = this.#openSaved(setup, state);
    if (isUsable) this.host.slot.write(state);
    return game;
  }

  #openSaved(setup: Setup, state: string) {
    const { game, restored } = this.#open(setup, state, { takesChanged: true });
    const isUsable = !state || restored !== null;
    if (restored?.changed) this.host.notify(text.contentChanged);
    else this.host.notify(isUsable ? null : text.stateUnusable);
    return { game, isUsable };
  }

  /**
   * New settings start afresh, unless they are the very ones that an untouched state was saved
   * with: a page that sets them by script after every load must not lose its players' games.
   */
  #reopen(setup: Setup, previous: OpenGame): OpenGame {
    if (isSameSetup(this.game.definition, setup, previous.setup)) return previous;
    this.host.notify(null);
    return this.#open(setup, previous.played ? '' : previous.state, { takesChanged: false }).game;
  }

  #open(setup: Setup, state: string, { takesChanged }: { takesChanged: boolean }) {
    const { seed } = setup.settings;
    const config = runConfigOf(this.game.definition, setup);
    const found = state ? restoreRun(config, state, seed) : null;
    const restored = found?.changed && !takesChanged ? null : found;
    const run = restored?.run ?? beginRun(config, seed ?? randomSeed(), this.host.lang());
    const session = new Session(setup.mode, config, run, {
      lang: () => this.host.lang(),
      played: (saved, score) => this.#played(saved, score),
    });
    return { game: { setup, session, state, played: false }, restored };
  }

  #played(state: string, score: Score | null) {
    const phase = this.#phase.value;
    if (phase.status !== 'ready') return;
    // A notice about the opening state has done its job once play begins.
    if (!phase.game.played && phase.game.state) this.host.notify(null);
    this.#phase.value = { ...phase, game: { ...phase.game, state, played: true } };
    if (!this.host.slot.write(state) && !this.#hasWarnedOfStorage) {
      this.#hasWarnedOfStorage = true;
      this.host.notify(text.notSaving);
    }
    this.host.played(state, score);
  }
}
