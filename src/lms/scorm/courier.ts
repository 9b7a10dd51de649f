import { MAX_STATE_LENGTH } from '../../core/contract.js';
import { bestOf, type Best } from '../best.js';
import { hasBegun, noteOf, statusOf, type Attempt } from './attempt.js';
import { percentage } from './formats.js';
import { GRADE, NOTE, STATE, STATUS, type ScormSession } from './session.js';

const EXIT = 'cmi.core.exit';

/** A valid value other than `value`, which does no harm if it is stored for a moment. */
function otherThan(element: string, value: string): string {
  if (element.startsWith('cmi.core.score.')) {
    return Math.abs(Number(value) - 0.001).toFixed(3);
  }
  const choices: Record<string, [string, string]> = {
    lesson_status: ['incomplete', 'browsed'],
    exit: ['suspend', 'time-out'],
    id: ['unsent', 'unsent'],
    type: ['numeric', 'fill-in'],
    result: ['neutral', 'neutral'],
    latency: ['0000:00:00.00', '0000:00:00.01'],
  };
  const [first, second] = choices[element.split('.').at(-1)!] ?? ['0', '1'];
  return value === first || Number(value) === Number(first) ? second : first;
}

/** Another text that a game reads as the same state. */
const padded = (state: string) => `${state.trim()} `.slice(0, MAX_STATE_LENGTH);

export interface Delivery {
  /** The LMS took every value, and the browser is online. */
  readonly isAccepted: boolean;
  /** The elements that went with it, beside the state and the note. */
  readonly elements: readonly string[];
}

/**
 * Brings an attempt to the LMS. Moodle sends only what changed, and marks it as sent even if that
 * fails, so a lost value goes again only after a commit of another value in its place.
 */
export class Courier {
  /** What this tab's copy of the data holds. */
  readonly #held: Map<string, string>;
  /** Set, and not yet in a commit. */
  readonly #unsent = new Set<string>();
  /** In a commit that failed. */
  readonly #lost = new Set<string>();
  #storedElsewhere: Best | null = null;
  #heldState: string;
  #committedState: string;
  #commits = 0;
  #takesInteractions = true;

  constructor(readonly session: ScormSession) {
    const { status, state } = session.found;
    this.#held = new Map([
      [STATUS, status],
      [EXIT, ''],
    ]);
    this.#heldState = this.#committedState = state;
  }

  /** Hands over the state without a commit, which would block the page at every move. */
  setState(state: string): boolean {
    const isSet = this.session.set(STATE, state);
    if (isSet) this.#heldState = state;
    return isSet;
  }

  deliver(attempt: Attempt): Delivery {
    const isReachable = this.#lost.size === 0 || this.#displaceLost();
    const isSet = this.#setAll(this.#resultOf(attempt));
    const isGraded = this.session.found.mode === 'graded';
    if (!isGraded && this.#unsent.size === 0) return { isAccepted: isSet, elements: [] };

    const isWhole =
      !isGraded || (this.#setProgress(attempt) && isSet && this.#setInteractions(attempt));
    // The true values are now unsent again, so they can wait for a commit with a better chance.
    if (!isReachable) return { isAccepted: false, elements: [] };

    const elements = [...this.#unsent];
    this.#unsent.clear();
    const isCommitted = this.#commit();
    if (!isCommitted) this.doubt(elements);
    return { isAccepted: isCommitted && isSet && isWhole, elements };
  }

  /** These may not have been stored, whatever the commit answered. */
  doubt(elements: readonly string[]) {
    for (const element of elements) this.#lost.add(element);
  }

  /** Another tab has stored this result, so nothing lower may take its place even for a moment. */
  trust(best: Best) {
    this.#storedElsewhere = bestOf(this.#storedElsewhere, best);
  }

  /** Offline, Moodle falls back to a beacon and answers true. */
  #commit() {
    this.#committedState = this.#heldState;
    return this.session.commit() && window.navigator.onLine;
  }

  /** Only what is more than the visit found. A review visit writes that, and nothing else. */
  #resultOf(attempt: Attempt): [element: string, value: string][] {
    const { found } = this.session;
    if (found.mode === 'ungraded') return [];
    const values: [string, string][] = [];
    const grade = attempt.best ? percentage(attempt.best.scaled) : -1;
    if (grade > (found.grade ?? (found.status === 'passed' ? 0 : -1))) {
      values.push(
        ['cmi.core.score.min', '0'],
        ['cmi.core.score.max', '100'],
        [GRADE, String(grade)],
      );
    }
    const status = statusOf(attempt);
    if (found.mode === 'review')
      return status === 'passed' ? [...values, [STATUS, status]] : values;
    // With no status, Moodle would record a visit that ends now as completed with grade 0.
    if (status !== 'incomplete' || !hasBegun(found)) values.push([STATUS, status]);
    return [...values, [EXIT, status === 'incomplete' ? 'suspend' : '']];
  }

  #setAll(values: [element: string, value: string][]): boolean {
    return values.map(([element, value]) => this.#set(element, value)).every(Boolean);
  }

  #set(element: string, value: string): boolean {
    if (this.#held.get(element) === value) return true;
    if (!this.session.set(element, value)) return false;
    this.#held.set(element, value);
    this.#unsent.add(element);
    return true;
  }

  /** The note and a changed state differ at every commit, so they go with whichever one works. */
  #setProgress(attempt: Attempt): boolean {
    this.session.set(NOTE, noteOf(attempt, this.#commits++));
    const { state } = attempt;
    if (state === this.session.found.state && state === this.#committedState) return true;
    return this.setState(state === this.#committedState ? padded(state) : state);
  }

  /** An LMS that takes the grade and refuses an interaction would refuse every later one too. */
  #setInteractions({ interactions }: Attempt): boolean {
    const first = this.#takesInteractions ? this.session.interactionCount : null;
    if (first === null) return true;
    for (let index = first; interactions[index]; index++) {
      this.#takesInteractions = Object.entries(interactions[index]!)
        .filter(([, value]) => value)
        .every(([name, value]) => this.#set(`cmi.interactions.${index}.${name}`, value));
      if (!this.#takesInteractions) return false;
    }
    return true;
  }

  /** Commits other values in place of the lost ones, and sets the true ones again. */
  #displaceLost(): boolean {
    const isSafe = (element: string) => !this.#isStoredElsewhere(element);
    const lost = [...this.#lost].filter(isSafe);
    this.#lost.clear();
    if (lost.length === 0) return true;

    // This commit would mark what is still unsent as sent, so that is displaced too.
    const elements = new Set([...lost, ...[...this.#unsent].filter(isSafe)]);
    const values = [...this.#held].filter(([element]) => elements.has(element));
    for (const [element, value] of values) this.#set(element, otherThan(element, value));
    if (this.#heldState !== this.session.found.state) this.setState(padded(this.#heldState));
    const isCommitted = this.#commit();
    this.#setAll(values);
    return isCommitted;
  }

  #isStoredElsewhere(element: string): boolean {
    const stored = this.#storedElsewhere;
    if (!stored) return false;
    if (element === GRADE) return percentage(stored.scaled) >= Number(this.#held.get(GRADE));
    return element === STATUS && stored.passed;
  }
}
