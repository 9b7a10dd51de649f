import { characters } from './characters.js';
import { matchKey, type KeyOf } from './match.js';

export interface NearMiss {
  /** The place of the word that the answer was close to. */
  readonly word: number;
  readonly kind: 'case' | 'accent' | 'missing' | 'extra' | 'different';
  /** The stretch that differs, in the answer and in the word. */
  readonly typed: string;
  readonly wanted: string;
}

/** What is left of two texts without their common start and end. */
function difference(first: string, second: string): [string[], string[]] {
  const [a, b] = [characters(first), characters(second)];
  while (a.length > 0 && a[0] === b[0]) [a, b].forEach((rest) => rest.shift());
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b].forEach((rest) => rest.pop());
  return [a, b];
}

function kindOf(answer: string, word: string, typed: string[], wanted: string[]) {
  const isEqualUnder = (keyOf: KeyOf) => keyOf(answer) === keyOf(word);
  if (isEqualUnder(matchKey('ignore-case', null))) return 'case';
  if (isEqualUnder(matchKey('ignore-accents', null))) return 'accent';
  // Two letters in a short word make another word, unless they merely changed places.
  const isSwap = [...typed].reverse().join() === wanted.join();
  const { length } = characters(word);
  const tolerance = Math.min(isSwap || length > 4 ? 2 : 1, length - 1);
  if (Math.max(typed.length, wanted.length) > tolerance) return undefined;
  return typed.length === 0 ? 'missing' : wanted.length === 0 ? 'extra' : 'different';
}

/** The word that a wrong answer comes closest to, if any is close, and how they differ. */
export function nearMiss(
  answer: string,
  words: readonly string[],
  keyOf: KeyOf,
): NearMiss | undefined {
  const misses = words.flatMap((text, word): NearMiss[] => {
    const [typed, wanted] = difference(keyOf(answer), keyOf(text));
    const kind = kindOf(answer, text, typed, wanted);
    return kind ? [{ word, kind, typed: typed.join(''), wanted: wanted.join('') }] : [];
  });
  const distance = ({ kind, typed, wanted }: NearMiss) =>
    kind === 'case' || kind === 'accent' ? 0 : Math.max(typed.length, wanted.length);
  return misses.sort((a, b) => distance(a) - distance(b))[0];
}
