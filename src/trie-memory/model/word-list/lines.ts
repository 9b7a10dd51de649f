import { badContent } from '../../../core/input-error.js';
import type { Steps } from '../../../core/steps.js';
import { unclosedQuote } from '../../strings/word-list.js';
import { MAX_ENTRIES, endsStep, quoting, tooManyEntries } from './entries.js';
import { hasMarker } from './tidy.js';

/** A line with content, together with the further lines that a quoted cell runs on to. */
export interface Line {
  readonly number: number;
  text: string;
  readonly afterBlank: boolean;
}

/** A header is looked for this far down. */
export const HEADER_ROWS = 10;

/** Also a spreadsheet's empty row, a ruled line, and Excel's note of its separator. */
const BLANK = /^[\s,;|:=*_•-]*$|^("",?;?\t?){1,99}$|^\s*"?sep=.?"?[\s,;]*$/;
/** `#;Word;Clue` is a header whose first column holds numbers. */
const COMMENT = /^\s*#(?![,;\t]\S)/;
const OPEN_QUOTE = /(^|[,;\t]) *"[^"]*$/;
const CLOSING_QUOTE = /" *([,;\t]|$)/;

function hasOddQuotes(text: string): boolean {
  let odd = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) odd = !odd;
  return odd;
}

/** The lines that are neither blank nor comments. Every line end in `content` must be `\n`. */
export function* readLines(content: string): Steps<Line[]> {
  const lines: Line[] = [];
  let unfinished: Line | undefined;
  let afterBlank = false;

  for (let start = 0, number = 1; start < content.length; number++) {
    if (endsStep(number)) yield;
    const lineEnd = content.indexOf('\n', start);
    const text = content.slice(start, lineEnd < 0 ? undefined : lineEnd);
    start += text.length + 1;

    if (unfinished) {
      unfinished.text += `\n${text}`;
      if (!hasOddQuotes(text)) continue;
      if (!CLOSING_QUOTE.test(text)) break;
      unfinished = undefined;
    } else if (!text || BLANK.test(text)) {
      afterBlank = true;
    } else if (!COMMENT.test(text)) {
      const line = { number, text, afterBlank };
      if (lines.push(line) > MAX_ENTRIES + HEADER_ROWS) throw tooManyEntries();
      if (hasOddQuotes(text) && OPEN_QUOTE.test(text.replaceAll('""', ''))) unfinished = line;
      afterBlank = false;
    }
  }
  if (unfinished) {
    const [opening = ''] = unfinished.text.split('\n', 1);
    throw badContent(unclosedQuote, quoting(opening, unfinished.number));
  }
  return lines;
}

/** Drops the sentence with which a chatbot signs off, set apart below a bulleted or numbered list. */
export function withoutSignOff(lines: Line[]): Line[] {
  const [lastItem, last] = lines.slice(-2);
  const isSignOff =
    lastItem &&
    last?.afterBlank &&
    (hasMarker(lastItem.text) || lastItem.text.startsWith('|')) &&
    !hasMarker(last.text) &&
    /[.!?]$/.test(last.text.trim());
  return isSignOff ? lines.slice(0, -1) : lines;
}

/** Drops a first line that ends in a colon, or is set apart from an otherwise unbroken list. */
export function withoutTitle(lines: Line[]): Line[] {
  const [first, second] = lines;
  if (!first || !second || hasMarker(first.text)) return lines;
  // Two paragraphs of words between commas have no title.
  if (lines.length === 2 && first.text.split(/[,;] ?[^,;]/, 4).length > 3) return lines;
  const isSetApart = lines.findLast((line) => line.afterBlank) === second;
  return isSetApart || first.text.trim().endsWith(':') ? lines.slice(1) : lines;
}
