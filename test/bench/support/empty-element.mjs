import { fileURLToPath } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

/** page/empty-element.mjs as one minified script, built as the games are. */
export async function buildEmptyElement() {
  const bundle = await rollup({
    input: fileURLToPath(new URL('../page/empty-element.mjs', import.meta.url)),
    plugins: [nodeResolve({ browser: true }), terser()],
  });
  const { output } = await bundle.generate({ format: 'iife' });
  await bundle.close();
  return output[0].code;
}
