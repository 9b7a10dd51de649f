const BRACKETED = /([(（[][^()（）[\]]*[)）\]])/;
/** A bar, or a slash with spaces round it, unless a bracket is open there. */
const SEPARATOR = /(?:[|｜]| [/／] )(?![^(（[]*[)）\]])/;
const BARE_SLASH = /[/／](?![^(（[]*[)）\]])/;
/** Shorter sides make a unit or a pair, as in km/h and and/or. */
const LETTERS_ROUND_BARE_SLASH = 3;
/** Each bracketed part triples the spellings, so any after these stay as written. */
const MOST_OPTIONAL_PARTS = 4;

const letterCount = (text: string) => text.match(/[\p{L}\p{Mc}]/gu)?.length ?? 0;

const singlySpaced = (text: string) => text.replace(/ +/g, ' ').trim();

function alternativesIn(text: string): string[] {
  const separated = text.split(SEPARATOR).map(singlySpaced);
  if (separated.length > 1) return separated.every(Boolean) ? separated : [text];
  const sides = text.split(BARE_SLASH);
  const areWords = sides.every((side) => letterCount(side) >= LETTERS_ROUND_BARE_SLASH);
  return areWords && !text.includes(' ') ? sides : [text];
}

/** The text with each bracketed part left out, spelt out, or, if wanted, still in its brackets. */
function withOptionalParts(text: string, withBrackets: boolean): string[] {
  let spellings = [''];
  // Splitting at a captured pattern puts the bracketed parts at the odd places.
  text.split(BRACKETED).forEach((piece, place) => {
    const isOptional = place % 2 === 1 && place < 2 * MOST_OPTIONAL_PARTS;
    const choices = isOptional
      ? ['', ...alternativesIn(piece.slice(1, -1)), ...(withBrackets ? [piece] : [])]
      : [piece];
    spellings = spellings.flatMap((start) => choices.map((choice) => start + choice));
  });
  return spellings.map(singlySpaced).filter(Boolean);
}

/** An entry as written, and then each of its alternatives with and without its bracketed parts. */
export const spellingsOf = (word: string, { withBrackets = true } = {}): string[] => [
  ...new Set([
    word,
    ...alternativesIn(word).flatMap((text) => withOptionalParts(text, withBrackets)),
  ]),
];

/** An entry as it is read aloud: its alternatives, without bars, slashes or bracketed parts. */
export const spokenForm = (word: string) =>
  alternativesIn(word)
    .map((text) => withOptionalParts(text, false)[0])
    .join(', ');
