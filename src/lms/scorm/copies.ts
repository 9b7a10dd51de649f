import { fieldsOf } from '../../core/fields.js';
import type { Attempt } from './attempt.js';

/** What one tab tells the others that hold the same activity. */
export interface News {
  readonly attempt: Attempt;
  /** The tab has just opened, and wants to hear of play that the LMS may not have yet. */
  readonly asks?: boolean;
  /** The LMS has stored this attempt, as far as can be told. */
  readonly isStored?: boolean;
}

const endedBefore = (one: Attempt, other: Attempt) => (one.endedAt ?? Infinity) < other.beganAt;

function isAttempt(value: unknown): value is Attempt {
  const { state, playedAt, beganAt, interactions } = fieldsOf(value);
  return typeof state === 'string' && [playedAt, beganAt].every(Number.isFinite) && !!interactions;
}

/** The other copies of one student's attempt in this browser: in open tabs, and one kept in storage. */
export class Copies {
  readonly #key: string;
  /** It stays open in the back/forward cache, so that a page there hears of later play, or is evicted. */
  readonly #channel?: BroadcastChannel;

  constructor(
    private readonly student: string,
    private readonly own: () => Attempt,
    onNews: (news: News) => void,
  ) {
    const { pathname, search } = window.location;
    this.#key = `tree-games-scorm ${pathname}${search} ${student}`;
    this.#channel = window.BroadcastChannel && new window.BroadcastChannel(this.#key);
    this.#channel?.addEventListener('message', ({ data }: MessageEvent<News>) => {
      const isOtherAttempt = endedBefore(data.attempt, own()) || endedBefore(own(), data.attempt);
      if (!isOtherAttempt) onNews(data);
    });
  }

  tell(news: Omit<News, 'attempt'> = {}) {
    this.#channel?.postMessage({ attempt: this.own(), ...news });
  }

  /** The kept copy, unless the LMS has begun a new attempt since, or a teacher deleted the old one. */
  kept(): Attempt | null {
    try {
      const { attempt, isStored } = fieldsOf(
        JSON.parse(this.#storage()?.getItem(this.#key) ?? 'null'),
      );
      if (!isAttempt(attempt) || endedBefore(attempt, this.own())) return null;
      return isStored && attempt.playedAt < this.own().beganAt ? null : attempt;
    } catch {
      return null;
    }
  }

  /** `null` removes the kept copy. */
  keep(news: News | null) {
    try {
      if (news) this.#storage()?.setItem(this.#key, JSON.stringify(news));
      else this.#storage()?.removeItem(this.#key);
    } catch {
      // Without storage, the notice still tells the student to stay until the LMS has the grade.
    }
  }

  /** Where the LMS doesn't say who the student is, the next one at this computer would inherit it. */
  #storage() {
    return this.student ? window.localStorage : null;
  }
}
