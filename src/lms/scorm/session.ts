import type { Score } from '../../core/contract.js';
import { bestOf, type Best } from '../best.js';
import type { ScormApi } from './api.js';
import { percentage, timespan } from './formats.js';
import { interactionsOf, type Interaction } from './interactions.js';

const STATUS = 'cmi.core.lesson_status';
const GRADE = 'cmi.core.score.raw';
const EXIT = 'cmi.core.exit';
const STATE = 'cmi.suspend_data';
const NOT_BEGUN = ['', 'not attempted', 'browsed'];

/** An API that throws has refused, and must not stop the game. */
function answerTo(call: () => unknown): string {
  try {
    const answer = call();
    return ['string', 'number', 'boolean'].includes(typeof answer) ? String(answer) : '';
  } catch {
    return '';
  }
}

const succeeds = (call: () => unknown) => answerTo(call) === 'true';

/** One visit, from LMSInitialize to LMSFinish. Whatever it is told, it never lowers a result. */
export class ScormSession {
  /** Moodle accepts writes in review mode and overwrites the grade with them, so none are made. */
  readonly graded: boolean;
  readonly savedState: string;
  private readonly startedAt = performance.now();
  /** Written since the last commit that succeeded, to be written again after a refusal. */
  private readonly unconfirmed = new Map<string, string>();
  private refused = false;
  private finished = false;
  private best: Best | null;

  /** Gives `null` if the LMS won't start a session. */
  static open(api: ScormApi): ScormSession | null {
    return succeeds(() => api.LMSInitialize('')) ? new ScormSession(api) : null;
  }

  private constructor(private readonly api: ScormApi) {
    // lesson_mode is optional in SCORM 1.2, and an LMS without it has only normal visits.
    const mode = this.read('cmi.core.lesson_mode') || 'normal';
    this.graded = mode === 'normal' && this.read('cmi.core.credit') !== 'no-credit';
    this.savedState = this.read(STATE);

    const status = this.read(STATUS);
    const passed = status === 'passed';
    const grade = Number.parseFloat(this.read(GRADE));
    this.best = passed || !Number.isNaN(grade) ? { scaled: (grade || 0) / 100, passed } : null;
    // With no status, Moodle would record a visit that ends now as completed with grade 0.
    if (NOT_BEGUN.includes(status)) this.write(STATUS, 'incomplete');
    if (!passed) this.write(EXIT, 'suspend');
  }

  recordState(state: string): void {
    this.write(STATE, state);
  }

  /** Never writes `failed`, after which the student could only review. */
  recordResult(score: Score): void {
    const held = this.best;
    this.best = bestOf(held, score);
    const grade = percentage(this.best.scaled);
    if (!held || grade > percentage(held.scaled)) {
      this.write('cmi.core.score.min', '0');
      this.write('cmi.core.score.max', '100');
      this.write(GRADE, String(grade));
    }
    if (this.best.passed && !held?.passed) {
      this.write(STATUS, 'passed');
      this.write(EXIT, '');
    }
  }

  /** False if refused. It isn't tried again, since the next interaction may take its index. */
  recordStage(score: Score): boolean {
    return interactionsOf(score).every((interaction) => this.recordInteraction(interaction));
  }

  private recordInteraction(interaction: Interaction): boolean {
    const index = this.read('cmi.interactions._count');
    // Interactions are optional, and an LMS without them gives no count.
    if (!this.writable || !/^\d+$/.test(index)) return true;
    return Object.entries(interaction)
      .filter(([, value]) => value)
      .every(([name, value]) =>
        succeeds(() => this.api.LMSSetValue(`cmi.interactions.${index}.${name}`, value)),
      );
  }

  /** False from a refusal until a commit makes it good. */
  get accepted(): boolean {
    return !this.refused;
  }

  /** Asks the LMS to store what was recorded. False if it refuses any of it. */
  commit(): boolean {
    if (!this.writable) return true;
    const toRepeat = this.refused ? this.unconfirmed : [];
    this.refused = false;
    for (const [element, value] of toRepeat) this.send(element, value);
    this.send('cmi.core.session_time', timespan(performance.now() - this.startedAt));
    if (!succeeds(() => this.api.LMSCommit(''))) this.refused = true;
    if (!this.refused) this.unconfirmed.clear();
    return !this.refused;
  }

  finish(): void {
    if (this.finished) return;
    this.commit();
    this.finished = true;
    answerTo(() => this.api.LMSFinish(''));
  }

  private get writable() {
    return this.graded && !this.finished;
  }

  private read(element: string) {
    return this.finished ? '' : answerTo(() => this.api.LMSGetValue(element));
  }

  private write(element: string, value: string) {
    this.unconfirmed.set(element, value);
    this.send(element, value);
  }

  private send(element: string, value: string) {
    if (this.writable && !succeeds(() => this.api.LMSSetValue(element, value))) this.refused = true;
  }
}
