import { readFileSync } from 'node:fs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { inlineCss } from './scripts/rollup/inline-css.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const banner = `/*! tree-games ${version} | MIT licence | Includes Preact, Preact Signals and pure-rand (MIT) and d3-dsv (ISC) */`;

/** Types are checked once, by `npm run typecheck`, and not again for every built file. */
const compile = () => [
  inlineCss(),
  json(),
  nodeResolve({ browser: true }),
  typescript({ compilerOptions: { noCheck: true } }),
];

const minify = () => terser({ ecma: 2022, compress: { passes: 3 } });

function script(name) {
  const input = `src/entries/${name}.ts`;
  return {
    input,
    plugins: compile(),
    output: {
      file: `dist/${name}.js`,
      format: 'iife',
      sourcemap: true,
      banner,
      plugins: [minify()],
    },
  };
}

export default [
  script('tree-games'),
  {
    input: 'src/entries/engine.ts',
    plugins: compile(),
    output: { file: 'dist/engine.js', format: 'es', sourcemap: true, banner },
  },
];
