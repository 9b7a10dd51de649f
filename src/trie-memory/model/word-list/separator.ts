import { badContent } from '../../../core/input-error.js';
import { wordListText } from '../../../languages/game-text.js';
import { DASH, splitterFor } from './cells.js';
import { quoting } from './entries.js';
import type { Line } from './lines.js';
import { withoutMarker } from './tidy.js';

/** In order of preference, where the evidence is equal. */
const SEPARATORS = ['\t', DASH, ';', '|', ',', '，', '、', '،'];
/** The start of a line tells its layout well enough. */
export const LONGEST_SAMPLE = 300;

export const ambiguousLine = ({ text, number }: Line) =>
  badContent(wordListText.ambiguous, quoting(text, number));

/** A line's own punctuation, without its marker, quoted text or the commas in numbers. */
const skeleton = ({ text }: Line) =>
  withoutMarker(text.slice(0, LONGEST_SAMPLE))
    .trim()
    .replace(/"[^"]*("|$)|^\d{1,3}(,\d+)+$/g, 'x');

/**
 * What separates words from clues in a list without a header, or `undefined` for a plain list.
 * Programs write no space after a separator and people do, which tells `casa,house` from
 * `Yes, please`. Punctuation that people write separates only if every line has it.
 */
export function findSeparator(sample: Line[]): string | undefined {
  const texts = sample.map(skeleton);
  const candidates = SEPARATORS.map((separator) => {
    const split = splitterFor(separator);
    const present = texts.map((text) => split(text).length > 1);
    const count = present.filter(Boolean).length;
    const unspaced = new RegExp(`[${separator}](?! )`);
    const tight = '\t;,'.includes(separator)
      ? texts.filter((text) => unspaced.test(text)).length
      : 0;
    const isCertain =
      count === texts.length || ('\t;'.includes(separator) ? count > 0 : 2 * tight > count);
    return {
      separator,
      count,
      isCertain,
      score: count + tight,
      line: sample[present.indexOf(true)],
    };
  });

  const [best] = candidates
    .filter(({ count, isCertain }) => isCertain || 2 * count > texts.length)
    .sort((one, other) => other.score - one.score);
  if (best?.line && !best.isCertain) throw ambiguousLine(best.line);
  return best?.separator;
}
