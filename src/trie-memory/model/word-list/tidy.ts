/** Soft hyphens, zero-width spaces, direction marks and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex -- Word writes its optional hyphen as U+001F
const INVISIBLE = /[\x1a\x1f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]+/g;
/** Joiners belong to the spelling inside a word, and after an Indic consonant that ends one. */
const STRAY_JOINERS = /(\p{M}\u200d|^|\s)[\u200c\u200d]{0,9}|[\u200c\u200d]{1,9}(?=\s|$)/gu;
/** No real text has this, and normalising a long run of marks takes quadratic time. */
const PILE_OF_MARKS = /(^|\P{M})\p{M}{99}/u;

const EMPHASIS = /^\*\*([^*]+)\*\*$|^“([^“”]+)”$/;

/** Most words are just Latin letters, which need none of the work in this file. */
export const isPlainWord = (text: string) => /^[A-Za-zÀ-ÿ]{1,30}$/.test(text);

export const withoutInvisibles = (text: string) => text.replace(INVISIBLE, '');

/** Whether text needs no tidying: Latin-1 is always in NFC, and has nothing invisible here. */
const isTidy = (text: string) => !/[^ -~¡-¬®-ÿ]|^ | $| {2}/.test(text);

/** Text as a player would type it: trimmed, singly spaced and in NFC. */
export function tidy(text: string): string {
  if (isTidy(text)) return text;
  // U+001E is Word's non-breaking hyphen.
  const visible = withoutInvisibles(text).split('\x1e').join('-');
  const joined = /[\u200c\u200d]/.test(visible) ? visible.replace(STRAY_JOINERS, '$1') : visible;
  const spaced = joined.replace(/\s\s+|[^\S ]/g, ' ').trim();
  return PILE_OF_MARKS.test(spaced) ? spaced : spaced.normalize('NFC');
}

/** Text without Markdown's bold, or the curly quotes that Word makes of straight ones. */
export const withoutEmphasis = (text: string) =>
  EMPHASIS.test(text) ? text.replace(EMPHASIS, '$1$2') : text;
