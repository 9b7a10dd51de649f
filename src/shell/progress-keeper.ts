import { signal } from '@preact/signals';
import type { Phrase } from '../core/phrase.js';
import { beginRun, type Course, type Run } from '../core/run.js';
import { restoreRun } from '../core/saved-state.js';
import type { SaveSlot } from './storage.js';
import * as text from './strings/screens.js';

const randomSeed = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((seed, part) => seed + part.toString(36), '');

/** Decides which run a game opens on, stores its progress, and tells the player what went amiss. */
export class ProgressKeeper {
  readonly notice = signal<Phrase | null>(null);
  /** A state that the host has set and no session has taken yet. Empty clears the game. */
  offered?: string;
  /** What the run in play last stored. */
  stored?: string;
  /** The state that the element first opened with, until the player does something. */
  #opening?: string;
  #hasWarned = false;

  constructor(private readonly slot: SaveSlot) {}

  openRun(course: Course<unknown, unknown>, seed: string | null, lang: string): Run<unknown> {
    const { offered } = this;
    const isReopening = offered === undefined && this.#opening !== undefined;
    const state = offered ?? this.#opening ?? this.slot.read() ?? '';
    this.offered = this.stored = undefined;
    this.#opening = state;

    let restored = state ? restoreRun(course, state, seed) : null;
    if (isReopening) {
      // New settings start afresh, unless they are the very ones that the state was saved with:
      // a page that sets them by script after every load must not lose its players' games.
      if (restored?.changed) restored = null;
      this.notice.value = null;
    } else {
      this.notice.value = restored?.changed
        ? text.contentChanged
        : state && !restored
          ? text.stateUnusable
          : null;
      if (offered === '' || (offered && restored)) this.slot.write(offered);
    }
    return restored?.run ?? beginRun(course, seed ?? randomSeed(), lang);
  }

  store(state: string) {
    // A notice about the opening state has done its job once play begins.
    if (this.#opening) this.notice.value = null;
    this.#opening = '';
    this.stored = state;
    if (this.slot.write(state) || this.#hasWarned) return;
    this.#hasWarned = true;
    this.notice.value = text.notSaving;
  }
}
