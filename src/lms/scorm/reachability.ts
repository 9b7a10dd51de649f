/** Tells whether the course's server answers, which a phone with a signal but no data can't. */
export class Reachability {
  /** Until a request has worked, a failure may only mean that this page isn't allowed to make it. */
  #hasAnswered = false;

  /** Calls back at once where there is no server to ask, as in an app that plays from its disk. */
  check(onResult: (isReachable: boolean) => void): void {
    const { href, protocol } = window.location;
    if (!protocol.startsWith('http')) return onResult(true);
    fetch(href, { method: 'HEAD', cache: 'no-store', redirect: 'manual', keepalive: true }).then(
      () => {
        this.#hasAnswered = true;
        onResult(true);
      },
      () => onResult(!this.#hasAnswered),
    );
  }
}
