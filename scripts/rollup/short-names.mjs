import MagicString from 'magic-string';
import { walk } from './ast.mjs';
import { innerNames } from './inner-names.mjs';

const LETTERS = [...'etnrioaslcdupmhfgvybwkxjqzETNRIOASLCDUPMHFGVYBWKXJQZ'];

/** Every place where a program names a property. */
function propertyUses(program) {
  const uses = [];
  walk(program, (node) => {
    const name = node.property ?? node.key;
    if (name?.type === 'Identifier' && !node.computed)
      uses.push({ ...name, isShorthand: node.shorthand });
  });
  return uses;
}

/**
 * Gives the properties that only our own code sees short names, as the minifier does for variables.
 * A phrase's `{placeholders}` name properties too, and follow them.
 */
export function shortNames(entry) {
  return {
    name: 'short-names',
    renderChunk(code, chunk) {
      const inner = innerNames(entry);
      for (const [id, module] of Object.entries(chunk.modules)) {
        if (!id.includes('node_modules')) continue;
        for (const { name } of propertyUses(this.parse(module.code ?? ''))) inner.delete(name);
      }

      const program = this.parse(code);
      const uses = propertyUses(program);
      const counts = new Map();
      for (const { name } of uses) counts.set(name, (counts.get(name) ?? 0) + 1);
      const free = ['', ...LETTERS]
        .flatMap((first) => LETTERS.map((last) => first + last))
        .filter((name) => !counts.has(name));
      const shortOf = new Map(
        [...counts.keys()]
          .filter((name) => inner.has(name))
          .sort((a, b) => counts.get(b) - counts.get(a))
          .map((name, rank) => [name, free[rank]]),
      );

      const edited = new MagicString(code);
      for (const { name, start, end, isShorthand } of uses) {
        if (shortOf.has(name))
          edited.overwrite(start, end, shortOf.get(name) + (isShorthand ? `: ${name}` : ''));
      }
      walk(program, ({ type, key, value }) => {
        if (type !== 'Property' || !/^[a-z]{2}$/.test(key.name) || typeof value.value !== 'string')
          return;
        const text = value.raw.replace(/(?<=\{)\w+(?=[:}])/g, (name) => shortOf.get(name) ?? name);
        edited.overwrite(value.start, value.end, text);
      });
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}
