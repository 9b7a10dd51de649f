import {
  message,
  translate,
  type Message,
  type Phrase,
  type ValuesFor,
} from '../languages/phrase.js';
import type { ErrorCode } from './contract.js';

/** Settings or content that can't be used. `message` is English; views translate `reason`. */
export class InputError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly reason: Message,
  ) {
    super(translate(reason, 'en'));
  }
}

const errorWith =
  (code: ErrorCode) =>
  <English extends string>(text: Phrase<English>, ...values: ValuesFor<English>) =>
    new InputError(code, message(text, ...values));

export const badSetting = errorWith('bad-setting');
export const badContent = errorWith('bad-content');
export const loadFailed = errorWith('load-failed');

/** The start of some input, short enough to quote in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 100)];
  return characters.length > 40 ? `${characters.slice(0, 40).join('')}…` : text;
}
