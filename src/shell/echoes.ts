/** Longer than a round trip to a slow server, and shorter than a wish to go back. */
const ECHO_MS = 30_000;
/** Each typed letter gives a state, so this is some twenty seconds of quick typing. */
const MOST_KEPT = 100;

/** The states that a session has just given out, which a host may hand back late. */
export class Echoes {
  readonly #givenAt = new Map<string, number>();

  add(state: string) {
    for (const earlier of this.#givenAt.keys()) {
      if (this.has(earlier) && this.#givenAt.size < MOST_KEPT) break;
      this.#givenAt.delete(earlier);
    }
    this.#givenAt.delete(state);
    this.#givenAt.set(state, performance.now());
  }

  has(state: string): boolean {
    return performance.now() - (this.#givenAt.get(state) ?? -Infinity) < ECHO_MS;
  }
}
