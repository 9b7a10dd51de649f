import { resolve } from 'node:path';
import json from '@rollup/plugin-json';
import { rollup } from 'rollup';
import { typescript } from '../rollup/typescript.mjs';

const ENTRY = '\0declarations';
const MODULES = [
  'games.ts',
  'core/definition.ts',
  'core/options.ts',
  'languages/phrase.ts',
  'parts.ts',
];

/** Node 20 can't import TypeScript, so the declarations are compiled in memory. */
async function importDeclarations() {
  const code = MODULES.map((path) => `export * from ${JSON.stringify(resolve('src', path))};`);
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? code.join('\n') : null),
  };
  const bundle = await rollup({
    input: ENTRY,
    plugins: [entry, json(), typescript()],
  });
  const { output } = await bundle.generate({ format: 'es' });
  await bundle.close();
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

/** Each game in src/games.ts with its options, in English. */
export async function declaredGames() {
  const { games, tagName, attributeName, translate, partsOf, customProperties } =
    await importDeclarations();
  return games.map((game) => ({
    tag: tagName(game),
    title: game.title.english,
    parts: partsOf(game.id),
    customProperties,
    options: Object.entries(game.options).map(([property, option]) => ({
      ...option,
      property,
      attribute: attributeName(property),
      expects: translate(option.expects, 'en'),
    })),
  }));
}
