const ONSETS = 'b c d f g l m n p r s t v z br ch lh tr'.split(' ');
const VOWELS = 'aaaaaaaeeeeeeiiiiooooouuuáãéí';
const ENDINGS = ['', 's', 'm', 'r'];

/** A sorted list like a Portuguese dictionary: words of 4 to 20 letters, many of them accented. */
export function syntheticWords(count) {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
  const pick = (items) => items[below(items.length)];
  const words = new Set();
  while (words.size < count) {
    const syllables = Array.from(
      { length: 2 + below(3) + below(4) },
      () => pick(ONSETS) + pick(VOWELS),
    );
    words.add(syllables.join('') + pick(ENDINGS));
  }
  return [...words].sort().join('\n');
}
