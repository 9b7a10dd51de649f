import type { Attempt } from './attempt.js';
import type { Courier } from './courier.js';
import { Reachability } from './reachability.js';

/** Each commit is a synchronous request in Moodle, so moves share one every now and then. */
const MOVES_DELAY_MS = 20_000;
/** After these, only play, reconnecting, leaving or the student's press brings another try. */
const RETRY_DELAYS_MS = [3000, 10_000, 30_000, 60_000, 120_000];

export interface SaverHost {
  /** What is to be stored, or `null` while this tab may write nothing. */
  attempt(): Attempt | null;
  onStored(attempt: Attempt): void;
  onFailed(): void;
}

/** Decides when to commit, whether that worked, and when to try again. */
export class Saver {
  readonly #reachability = new Reachability();
  #timer?: ReturnType<typeof setTimeout>;
  #isFailing = false;
  #retries = 0;
  #saves = 0;

  constructor(
    readonly courier: Courier,
    private readonly host: SaverHost,
  ) {}

  get isFailing() {
    return this.#isFailing;
  }

  saveSoon() {
    this.#timer ??= setTimeout(() => this.save(), MOVES_DELAY_MS);
  }

  save() {
    this.#retries = 0;
    this.#try();
  }

  #try() {
    this.stop();
    const attempt = this.host.attempt();
    if (!attempt) return;
    const number = ++this.#saves;
    const { isAccepted, elements } = this.courier.deliver(attempt);
    if (!isAccepted) return this.#failed();
    // The first check also shows whether later ones can be believed.
    const matters = elements.length > 0 || this.isFailing || number === 1;
    if (!matters) return this.host.onStored(attempt);

    this.#reachability.check((isReachable) => {
      if (!isReachable) {
        this.courier.doubt(elements);
        this.#failed();
      } else if (number === this.#saves) {
        this.#isFailing = false;
        this.host.onStored(attempt);
      }
    });
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #failed() {
    // No check that is still under way may call this good.
    this.#saves++;
    this.stop();
    this.#isFailing = true;
    const delay = RETRY_DELAYS_MS[this.#retries++];
    if (delay && window.navigator.onLine) this.#timer = setTimeout(() => this.#try(), delay);
    this.host.onFailed();
  }
}
