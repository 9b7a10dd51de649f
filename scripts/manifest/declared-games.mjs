import { resolve } from 'node:path';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { rollup } from 'rollup';

const ENTRY = '\0declarations';
const MODULES = ['games.ts', 'core/definition.ts', 'core/options.ts', 'core/phrase.ts'];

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
    plugins: [entry, json(), nodeResolve(), typescript({ compilerOptions: { noCheck: true } })],
  });
  const { output } = await bundle.generate({ format: 'es' });
  await bundle.close();
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

/** Each game in src/games.ts with its options, in English. */
export async function declaredGames() {
  const { games, tagName, attributeName, message, translate } = await importDeclarations();
  return games.map((game) => ({
    id: game.id,
    tag: tagName(game),
    title: translate(message(game.title), 'en'),
    options: Object.entries(game.options).map(([property, option]) => ({
      ...option,
      property,
      attribute: attributeName(property),
      expects: translate(option.expects, 'en'),
    })),
  }));
}
