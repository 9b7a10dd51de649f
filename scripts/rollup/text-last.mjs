import MagicString from 'magic-string';
import { walk } from './ast.mjs';

const SHORTEST_MOVED = 500;

/** Style sheets, then phrases, then word lists. */
const kindOf = (text) =>
  text.includes('~') && !text.includes('px') ? 1 : /[{:]/.test(text) ? 0 : 2;

/**
 * Moves the long strings of a minified script to its end, like with like. Gzip looks back only
 * 32 kB and fits its codes to what it has just seen, so text amid code makes both larger.
 */
export function textLast() {
  return {
    name: 'text-last',
    renderChunk(code) {
      const program = this.parse(code);
      const long = [];
      walk(program, (node) => {
        const isText = typeof node.value === 'string' || node.expressions?.length === 0;
        if (!isText || node.end - node.start < SHORTEST_MOVED) return;
        long.push({ ...node, text: code.slice(node.start, node.end) });
      });
      long.sort((a, b) => kindOf(a.text) - kindOf(b.text));

      const edited = new MagicString(code);
      long.forEach(({ start, end }, place) => edited.overwrite(start, end, ` TEXT[${place}]`));
      edited.prependLeft(program.body[0].start, '(TEXT=>{');
      edited.append(`})([${long.map(({ text }) => text).join()}]);`);
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}
