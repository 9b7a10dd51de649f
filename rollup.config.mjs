import { readFileSync } from 'node:fs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { builtText } from './scripts/rollup/built-text.mjs';
import { htmlPage } from './scripts/rollup/html-page.mjs';
import { inlineCss } from './scripts/rollup/inline-css.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const bannerWith = (credits) => `/*! tree-games ${version} | MIT licence${credits} */`;
const LIBRARIES = ' | Includes Preact, Preact Signals and pure-rand (MIT) and d3-dsv (ISC)';
const banner = bannerWith(LIBRARIES);

/** Types are checked once, by `npm run typecheck`, and not again for every built file. */
const compile = () => [
  inlineCss(),
  json(),
  nodeResolve({ browser: true }),
  typescript({ compilerOptions: { noCheck: true } }),
];

const minify = () => terser({ ecma: 2022, compress: { passes: 3 } });

function script(name, banner) {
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

/** A page that holds its own script, so that it works alone and from file://. */
function page(name, title, banner) {
  return {
    input: `src/entries/${name}.ts`,
    plugins: [builtText(), ...compile()],
    output: {
      file: `dist/${name}.html`,
      format: 'iife',
      banner,
      plugins: [minify(), htmlPage(title)],
    },
  };
}

export default [
  script('tree-games', banner),
  script('tree-games-lms', bannerWith('')),
  {
    input: 'src/entries/engine.ts',
    plugins: compile(),
    output: { file: 'dist/engine.js', format: 'es', sourcemap: true, banner },
  },
  page('play', 'tree-games', banner),
  // Last, because it carries files built above.
  page('builder', 'Game builder', bannerWith(`${LIBRARIES}, and fflate (MIT)`)),
];
