const LIST_MODULE = /trie-memory\/words\/[\w-]+\.ts$/;
const MOST_SHARED = 9;

const backwards = (word) => [...word].reverse().join('');

/** Words in order of their endings, each as a digit, for the letters that it shares, and the rest. */
function pack(words) {
  let previous = '';
  const packOne = (word) => {
    let shared = 0;
    while (
      shared < Math.min(MOST_SHARED, word.length - 1) &&
      word.at(-1 - shared) === previous.at(-1 - shared)
    )
      shared++;
    previous = word;
    return word.slice(0, word.length - shared) + shared;
  };
  return words.map(backwards).sort().map(backwards).map(packOne).join('');
}

/** Runs in the bundle. */
function unpack(packed) {
  let word = '';
  return packed.replace(/(\D+)(\d)/g, (_, start, shared) => {
    word = start + word.slice(word.length - shared);
    return `${word} `;
  });
}

/** Stores the built-in word lists, which the source keeps readable, a quarter smaller after gzip. */
export function packedWords() {
  return {
    name: 'packed-words',
    resolveId: (source) => (source === '\0unpack-words' ? source : null),
    load: (id) => (id === '\0unpack-words' ? `export default ${unpack}` : null),
    transform(code, id) {
      if (!LIST_MODULE.test(id.replaceAll('\\', '/'))) return null;
      const [, name, list] = /export const (\w+) = `([^`]*)`/.exec(code);
      const words = list.trim().split(/\s+/);
      return {
        code: `import unpack from '\0unpack-words';
          export const ${name} = /*#__PURE__*/ unpack('${pack(words)}');`,
        map: { mappings: '' },
      };
    },
  };
}
