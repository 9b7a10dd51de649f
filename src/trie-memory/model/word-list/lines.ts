import { badContent } from '../../../core/input-error.js';
import type { Steps } from '../../../core/steps.js';
import { wordListText } from '../../../languages/game-text.js';
import { MAX_ENTRIES, quoting, tooManyEntries } from './entries.js';
import { hasMarker, isPlainWord, withoutInvisibles } from './tidy.js';

/** A line with content, together with the further lines that a quoted cell runs on to. */
export interface Line {
  readonly number: number;
  text: string;
  readonly afterBlank: boolean;
  /** Just a word in Latin letters, which needs no more looking at. */
  readonly isPlain: boolean;
}

/** A header is looked for this far down. */
export const HEADER_ROWS = 10;

const BLOCK_LENGTH = 16_384;
/** With Word's line and page breaks. A file converted twice has `\r\r\n`. */
const OTHER_LINE_END = /\r\r?\n|[\r\v\f\x85\u2028\u2029]/g;
const LINE_END = `\n|${OTHER_LINE_END.source}`;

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

const opensQuote = (text: string) =>
  hasOddQuotes(text) && OPEN_QUOTE.test(text.replaceAll('""', ''));

function unclosed({ text, number }: Line) {
  const [opening = ''] = text.split('\n', 1);
  return badContent(wordListText.unclosedQuote, quoting(opening, number));
}

/** The text's lines, a few thousand at a time. */
function* blocksOf(content: string): Generator<string[]> {
  const lineEnd = new RegExp(LINE_END, 'g');
  for (let start = 0; start < content.length;) {
    lineEnd.lastIndex = start + BLOCK_LENGTH;
    const end = lineEnd.test(content) ? lineEnd.lastIndex : content.length;
    const block = withoutInvisibles(content.slice(start, end)).replace(OTHER_LINE_END, '\n');
    yield (block.endsWith('\n') ? block.slice(0, -1) : block).split('\n');
    start = end;
  }
}

/** The lines that are neither blank nor comments. */
export function* readLines(content: string): Steps<Line[]> {
  const lines: Line[] = [];
  let unfinished: Line | undefined;
  let afterBlank = false;
  let number = 0;

  function take(text: string) {
    number++;
    const isPlain = isPlainWord(text);
    if (unfinished) {
      unfinished.text += `\n${text}`;
      if (!hasOddQuotes(text)) return;
      if (!CLOSING_QUOTE.test(text)) throw unclosed(unfinished);
      unfinished = undefined;
    } else if (!isPlain && BLANK.test(text)) {
      afterBlank = true;
    } else if (isPlain || !COMMENT.test(text)) {
      const line = { number, text, afterBlank, isPlain };
      if (lines.push(line) > MAX_ENTRIES + HEADER_ROWS) throw tooManyEntries();
      if (!isPlain && opensQuote(text)) unfinished = line;
      afterBlank = false;
    }
  }

  for (const block of blocksOf(content)) {
    block.forEach(take);
    yield;
  }
  if (unfinished) throw unclosed(unfinished);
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
