export type SaveMode = 'session' | 'local' | 'off';

/** An element's place among those of its kind, counted again inside each shadow root. */
function positionInPage(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const own = element.id
    ? `#${element.id}`
    : String([...root.querySelectorAll(element.localName)].indexOf(element));
  return 'host' in root ? `${root.host.localName}:${positionInPage(root.host)}/${own}` : own;
}

/** One game's slot in the browser's storage, which may be full or forbidden. */
export class SaveSlot {
  #key = '';

  constructor(
    private readonly element: Element,
    private readonly game: string,
    private readonly mode: () => SaveMode,
  ) {}

  read(): string | null {
    try {
      return this.#storage()?.getItem(this.#currentKey()) ?? null;
    } catch {
      return null;
    }
  }

  /** Stores a state, or removes it if it is empty. Says whether that worked. */
  write(state: string): boolean {
    try {
      if (state) this.#storage()?.setItem(this.#currentKey(), state);
      else this.#storage()?.removeItem(this.#currentKey());
      return true;
    } catch {
      return false;
    }
  }

  #storage() {
    const mode = this.mode();
    return mode === 'off' ? null : window[`${mode}Storage`];
  }

  /** The key that a reload would look under. A removed element keeps the one it had. */
  #currentKey() {
    if (this.element.isConnected) {
      const page = location.pathname + location.search;
      this.#key = `tree-games ${page} ${this.game} ${positionInPage(this.element)}`;
    }
    return this.#key;
  }
}
