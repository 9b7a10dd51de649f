const BULLET = /[-*+–—➔-➾]\s|[•·◦▪‣●○■□☐✓➢\uf0a7\uf0b7]/;
/** `1.`, `(2)`, `３．` and `④`, but not `3.14` or `1.º`. */
const NUMBER = /[(（]?\p{Nd}{1,6}[.)．）](?=[\s\p{L}])(?![ºª])|[①-⑳](?=\s*\p{L})/u;
/** `3 -`, but not `3-D`. */
const DASHED_NUMBER = /\p{Nd}{1,3}\.?[-–]\s|\d{1,3} [-–]\s/u;
/** `d.`, `D)` and `iv)`, but not `E. coli`. */
const LETTER = /[a-z][.)]\s|([A-Z]|[IVX]{2,6}|[ivx]{2,6})\)\s/;
const MARKER = new RegExp(
  `^(${[BULLET, NUMBER, DASHED_NUMBER, LETTER].map(({ source }) => source).join('|')})`,
  'u',
);

/** Word's deeper bullets are letters of a symbol font. */
const SIGN = /[←-⇿■-➿⬀-⯿\uf000-\uf0ff>»🔴-🔹]\ufe0f?(?=\s)|[o§Øüv](?=\t|\s\s)/u;
const COUNTER = /([A-Z]|[IVX]{2,6}|[ivx]{2,6})\.|\([a-zA-Z]\)|[1-9]\d?(\.\d{1,3}){1,3}\.?/;
/** What may as well be part of a word: `E. coli`, `1.5 litres`, `(a) cama`, `♥ heart`. */
const POSSIBLE_MARKER = new RegExp(`^(?:(${SIGN.source})|(?:${COUNTER.source})(?=\\s))`, 'u');

const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const SEQUENCES = [
  [...'abcdefghijklmnopqrstuvwxyz'],
  ['', 'x', 'xx', 'xxx'].flatMap((tens) => ROMAN_UNITS.map((units) => tens + units)).slice(1),
];

export const hasMarker = (text: string) => MARKER.test(text.trimStart());

const without = (marker: RegExp, text: string) =>
  marker.test(text.trimStart()) ? text.trimStart().replace(marker, '').trimStart() : text;

/** Text without the bullet or number that a list puts before it. */
export const withoutMarker = (text: string) => without(MARKER, text);

/** The same for a line of a marked list, where what may be a marker is one. */
export const withoutAnyMarker = (text: string) =>
  without(hasMarker(text) ? MARKER : POSSIBLE_MARKER, text);

/** `B.` as `b`, and `1.02.` as `1.2`. */
const labelOf = (marker: string) =>
  marker
    .toLowerCase()
    .replace(/[()]|\.$/g, '')
    .replace('.0', '.');

/** Whether a label starts a count, or goes on from an earlier one. */
function countsOn(label: string, earlier: readonly string[]): boolean {
  const [, section, last] = /^(.*\.)(\d+)$/.exec(label) ?? [];
  if (section) return last === '1' || earlier.includes(section + (Number(last) - 1));
  return SEQUENCES.some((sequence) => {
    const place = sequence.indexOf(label);
    return place === 0 || (place > 0 && earlier.includes(sequence[place - 1]!));
  });
}

/** Whether most lines start with markers: beyond doubt, by counting up, or by repeating a sign. */
export function isMarkedList(lines: readonly string[]): boolean {
  const labels: string[] = [];
  let inOrder = 0;
  const others = lines.filter((line) => !hasMarker(line));
  for (const line of others) {
    const [marker, sign] = POSSIBLE_MARKER.exec(line.trimStart()) ?? [];
    if (!marker) continue;
    const label = labelOf(marker);
    const mayRepeat = sign !== undefined || line.includes(`${marker}\t`);
    if (label === labels.at(-1) ? mayRepeat : countsOn(label, labels)) inOrder++;
    else if (sign && labels.includes(label)) inOrder++;
    labels.push(label);
  }
  const certain = lines.length - others.length;
  const marked = certain + labels.length;
  return (
    2 * marked > Math.max(lines.length, 2) &&
    (4 * certain >= marked || 4 * inOrder >= 3 * labels.length)
  );
}
