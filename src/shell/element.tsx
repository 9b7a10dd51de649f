import { render } from 'preact';
import type { GameMembers } from '../core/contract.js';
import { attributeName, writeOption } from '../core/options.js';
import { Controller } from './controller.js';
import type { Game } from './game.js';
import { adoptStyles } from './styles.js';
import { App } from './view/app.js';
import controlsCss from './view/controls.css?inline';
import screensCss from './view/screens.css?inline';
import themeCss from './view/theme.css?inline';

/** The custom element of a game. Its attributes are the only store of its settings. */
export function elementClass(game: Game): CustomElementConstructor {
  const { options } = game.definition;
  const css = themeCss + controlsCss + screensCss + game.css;

  return class extends HTMLElement implements GameMembers {
    static observedAttributes = [...Object.keys(options).map(attributeName), 'lang'];

    readonly #controller = new Controller(this, game);
    readonly #container = document.createElement('div');
    #stopWatching?: () => void;

    static {
      type Self = InstanceType<typeof this>;
      for (const [property, option] of Object.entries(options)) {
        Object.defineProperty(this.prototype, property, {
          get(this: Self) {
            return this.#controller.property(property);
          },
          set(this: Self, value: unknown) {
            const written = writeOption(option, value);
            if (written === null) this.removeAttribute(attributeName(property));
            else this.setAttribute(attributeName(property), written);
          },
        });
      }
      for (const [property, read] of Object.entries(game.members ?? {})) {
        Object.defineProperty(this.prototype, property, {
          get(this: Self) {
            const { session, status } = this.#controller;
            return session && status === 'ready' ? read(session) : null;
          },
        });
      }
    }

    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).append(this.#container);
      // Properties set before the script loaded would hide the accessors.
      for (const property of [...Object.keys(options), 'state']) {
        if (!Object.hasOwn(this, property)) continue;
        const value: unknown = Reflect.get(this, property);
        Reflect.deleteProperty(this, property);
        Reflect.set(this, property, value);
      }
    }

    get status() {
      return this.#controller.status;
    }

    get score() {
      return this.#controller.session?.score ?? null;
    }

    get state(): string {
      return this.#controller.keeper.offered ?? this.#controller.session?.state ?? '';
    }

    set state(value: string | null | undefined) {
      // Anything but text is a damaged state, as is text that isn't one.
      this.#controller.setState(typeof value === 'string' ? value : value ? typeof value : '');
    }

    restart() {
      this.#controller.restart();
    }

    attributeChangedCallback(name: string, before: string | null, written: string | null) {
      if (written !== before) this.#controller.attributeChanged(name, written);
    }

    connectedCallback() {
      if (!this.isConnected) return;
      const controller = this.#controller;
      adoptStyles(this.shadowRoot!, css);
      controller.attributes.refresh();
      controller.connect();
      this.#stopWatching?.();
      this.#stopWatching = watchPage(this.ownerDocument, controller);
      render(<App controller={controller} />, this.#container);
    }

    disconnectedCallback() {
      // A move is a removal and an insertion in one task, and must disturb nothing.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#stopWatching?.();
        this.#controller.session?.watch(false);
        this.#controller.disconnect();
        render(null, this.#container);
      });
    }
  };
}

/** Follows the page's language and visibility, until the returned function is called. */
function watchPage(page: Document, controller: Controller): () => void {
  const languages = new MutationObserver(() => controller.attributes.refresh());
  languages.observe(page, { subtree: true, attributeFilter: ['lang'] });

  const onVisibility = (event?: Event) =>
    controller.session?.watch(event?.type !== 'pagehide' && page.visibilityState !== 'hidden');
  const types = ['visibilitychange', 'pagehide', 'pageshow'];
  const view = page.defaultView;
  for (const type of types) view?.addEventListener(type, onVisibility, true);
  onVisibility();

  return () => {
    languages.disconnect();
    for (const type of types) view?.removeEventListener(type, onVisibility, true);
  };
}
