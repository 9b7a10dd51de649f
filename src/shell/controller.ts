import { computed, signal } from '@preact/signals';
import type { GameEventDetails, Status } from '../core/contract.js';
import { InputError } from '../core/input-error.js';
import {
  attributeName,
  isUnset,
  readSettings,
  type CommonOptions,
  type Settings,
} from '../core/options.js';
import { supportedLanguage, translate } from '../core/phrase.js';
import { Attributes } from './attributes.js';
import { ContentLoader } from './content-loader.js';
import type { Game } from './game.js';
import { ProgressKeeper } from './progress-keeper.js';
import { documentParsed, nextTask } from './scheduling.js';
import { Session } from './session.js';
import { SaveSlot, type SaveMode } from './storage.js';

export type Phase =
  | { status: 'loading' }
  | { status: 'error'; error: InputError; canRetry: boolean }
  | { status: 'ready'; session: Session };

type CommonSettings = Settings<CommonOptions> & Record<string, unknown>;

/** Takes one element from its attributes to a session that is ready to play, and fires its events. */
export class Controller {
  readonly phase = signal<Phase>({ status: 'loading' });
  readonly attributes;
  readonly language;
  readonly loader;
  readonly keeper;
  /** The last good set-up. It outlives errors, so that mending a setting loses no progress. */
  #current?: { settings: CommonSettings; content: unknown; session: Session };
  #isStale = true;
  #setUp?: AbortController;
  #restartWanted = false;
  /** A state that was set a moment ago belongs with the settings that follow it. */
  #justSet?: string;

  constructor(
    readonly element: HTMLElement,
    readonly game: Game,
  ) {
    const { definition } = game;
    this.attributes = new Attributes(element, definition.options);
    this.language = computed(() => supportedLanguage(this.attributes.lang.value) ?? 'en');
    this.loader = new ContentLoader(definition);
    this.keeper = new ProgressKeeper(
      new SaveSlot(element, definition.id, () => this.attributes.value('save') as SaveMode),
    );
  }

  get status(): Status {
    return this.#isStale ? 'loading' : this.phase.value.status;
  }

  get session() {
    return this.#current?.session;
  }

  /** A property's value. Some defaults depend on the content. */
  property(name: string): unknown {
    const settled = this.status === 'ready' && !this.game.definition.options[name]!.inPlace;
    return settled ? this.#current!.settings[name] : this.attributes.value(name);
  }

  attributeChanged(name: string, written: string | null) {
    this.attributes.refresh();
    const declared = Object.entries(this.game.definition.options);
    const [property, option] = declared.find(([key]) => attributeName(key) === name) ?? [];
    if (!property || !option) return;
    const phase = this.phase.value;
    const isUsable = isUnset(option, written) || this.attributes.given(property) !== undefined;
    const mayMendError = phase.status === 'error' && phase.error.code === 'bad-setting';
    if (!option.inPlace || !isUsable || mayMendError) this.reload();
  }

  setState(state: string) {
    const isReady = this.status === 'ready';
    // Frameworks hand back what `game-save` gave them, which must not interrupt play.
    if (isReady && state === this.keeper.stored) return;
    this.keeper.offered = this.#justSet = state;
    queueMicrotask(() => (this.#justSet = undefined));
    this.#restartWanted = false;
    if (isReady) this.#openSession(this.#current!.settings, this.#current!.content);
  }

  restart() {
    if (this.status === 'ready') this.session!.newRun('menu');
    else this.#restartWanted = true;
  }

  /** Sets the game up again, once for all the changes made in this task. */
  reload() {
    this.keeper.offered ??= this.#justSet;
    this.#isStale = true;
    this.#setUp?.abort();
    this.#setUp = undefined;
    if (this.element.isConnected) this.connect();
  }

  connect() {
    if (!this.#isStale || this.#setUp) return;
    this.#setUp = new AbortController();
    void this.#load(this.#setUp.signal);
  }

  /** Stops a download, which starts again if the element comes back. */
  disconnect() {
    if (this.#isStale) this.reload();
  }

  async #load(cancelled: AbortSignal) {
    await documentParsed();
    await nextTask();
    if (cancelled.aborted) return;
    const { element, game } = this;
    this.phase.value = { status: 'loading' };
    this.session?.suspend();
    try {
      const given = readSettings(game.definition.options, (name) => element.getAttribute(name));
      const { settings, content } = await this.loader.load(given, element.baseURI, cancelled);
      if (cancelled.aborted) return;
      this.#becomeReady(settings, content);
    } catch (error) {
      if (cancelled.aborted) return;
      if (!(error instanceof InputError)) throw error;
      const canRetry =
        error.code !== 'bad-setting' && !!this.attributes.given(game.definition.urlOption);
      this.#isStale = false;
      this.phase.value = { status: 'error', error, canRetry };
      this.#fire('game-error', {
        code: error.code,
        message: translate(error.reason, this.language.value),
      });
    }
  }

  #becomeReady(settings: CommonSettings, content: unknown) {
    const current = this.#current;
    const isSameGame =
      current?.content === content &&
      Object.entries(this.game.definition.options).every(
        ([name, { inPlace }]) => inPlace || current?.settings[name] === settings[name],
      );
    if (current && isSameGame && this.keeper.offered === undefined) {
      this.phase.value = { status: 'ready', session: current.session };
    } else {
      this.#openSession(settings, content);
    }
    this.#isStale = false;
    if (this.#restartWanted) this.restart();
    this.#restartWanted = false;
    this.#fire('game-ready', {});
  }

  #openSession(settings: CommonSettings, content: unknown) {
    const { game, keeper } = this;
    const { seed, stages, passMark } = settings;
    const course = {
      game: game.definition.id,
      rules: game.rules(settings, content),
      stages,
      passMark,
    };
    const lang = () => this.attributes.lang.value;
    const session = new Session(course, keeper.openRun(course, seed, lang()), {
      lang,
      played: (state, score) => {
        keeper.store(state);
        this.#fire('game-save', { state });
        if (score) this.#fire('game-score', score);
      },
    });
    this.session?.suspend();
    this.#current = { settings, content, session };
    this.phase.value = { status: 'ready', session };
  }

  #fire<Type extends keyof GameEventDetails>(
    type: Type,
    fields: Omit<GameEventDetails[Type], 'game'>,
  ) {
    const detail = { game: this.game.definition.id, ...fields };
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
