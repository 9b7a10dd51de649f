import { resolve } from 'node:path';
import { rollup } from 'rollup';
import { sourcePlugins } from '../rollup.config.mjs';
import { jsx } from './rollup/typescript.mjs';

const ENTRY = '\0source';

/** The exports of modules in src/. Node 20 can't import TypeScript, so they are compiled in memory. */
export async function importSource(...paths) {
  const code = paths.map((path) => `export * from ${JSON.stringify(resolve('src', path))};`);
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? code.join('\n') : null),
  };
  const bundle = await rollup({ input: ENTRY, jsx, plugins: [entry, ...sourcePlugins()] });
  const { output } = await bundle.generate({ format: 'es' });
  await bundle.close();
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}
