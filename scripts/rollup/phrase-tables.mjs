import MagicString from 'magic-string';
import { walk } from './ast.mjs';

const SEPARATOR = '~';

const isPhrase = (node) =>
  node?.type === 'ObjectExpression' &&
  node.properties[0]?.key?.name === 'en' &&
  node.properties.every(({ value }) => typeof value?.value === 'string');

/**
 * The source keeps each phrase's languages side by side, for translators. Gzip does much better on
 * one language at a time, so this makes each phrase a number, and `textOf` a look-up in a table.
 */
export function phraseTables() {
  return {
    name: 'phrase-tables',
    renderChunk(code) {
      const edited = new MagicString(code);
      // Numbers start at 1, since code may test whether it has a phrase.
      const tables = {};
      let count = 0;
      let lookUp;
      walk(this.parse(code), (node) => {
        if (node.type === 'FunctionDeclaration' && node.id.name === 'textOf') lookUp = node;
        const phrase = node.callee?.name === 'phrase' ? node.arguments[0] : node;
        if (!isPhrase(phrase)) return;
        for (const { key, value } of phrase.properties) {
          if (value.value.includes(SEPARATOR)) this.error(`A phrase can't hold ${SEPARATOR}`);
          tables[key.name] = (tables[key.name] ?? '') + SEPARATOR + value.value;
        }
        edited.overwrite(node.start, node.end, String(++count));
        return false;
      });
      if (!lookUp) this.error('The function textOf of src/core/phrase.ts is missing.');

      const split = Object.entries(tables).map(
        ([language, texts]) => `${language}: ${JSON.stringify(texts)}.split('${SEPARATOR}')`,
      );
      edited.overwrite(
        lookUp.start,
        lookUp.end,
        `const PHRASE_TABLES = { ${split.join(', ')} };
        function textOf(number, language) { return PHRASE_TABLES[language][number]; }`,
      );
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}
