import { tidy } from './word-list/tidy.js';

export type Match = 'exact' | 'ignore-case' | 'ignore-accents';

/** Gives the form in which texts that count as equal are identical. */
export type KeyOf = (text: string) => string;

const APOSTROPHES = /[‘’ʼ´`′]/g;
const HYPHENS = /[\u2010-\u2015\u2212]/g;
/** Only the accents of Latin, Greek and Cyrillic: in other scripts a mark is a vowel or a tone. */
const ACCENTS = /[\u0300-\u036f]/g;
/** Unicode writes these Cyrillic letters with an accent, but they are letters of their own. */
const ALL_BUT_OWN_LETTERS = /[^йїў]+/g;
const DOTLESS_I_LANGUAGE = /^(tr|az)\b/i;

export function matchKey(match: Match, wordsLang: string | null): KeyOf {
  const hasDotlessI = DOTLESS_I_LANGUAGE.test(wordsLang ?? '');
  return (text) => {
    const exact = tidy(text).replace(APOSTROPHES, "'").replace(HYPHENS, '-');
    if (match === 'exact') return exact;
    const dotted = (hasDotlessI ? exact.replaceAll('I', 'ı') : exact).replaceAll('İ', 'i');
    const lower = dotted.toLowerCase().replaceAll('ς', 'σ').normalize();
    if (match === 'ignore-case') return lower;
    return lower.replace(ALL_BUT_OWN_LETTERS, (part) =>
      part.normalize('NFD').replace(ACCENTS, '').normalize(),
    );
  };
}
