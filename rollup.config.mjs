import { readFileSync } from 'node:fs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { builtText } from './scripts/rollup/built-text.mjs';
import { compileEarly } from './scripts/rollup/compile-early.mjs';
import { htmlPage } from './scripts/rollup/html-page.mjs';
import { inlineCss } from './scripts/rollup/inline-css.mjs';
import { moduleOrder } from './scripts/rollup/module-order.mjs';
import { oxcMinify } from './scripts/rollup/oxc-minify.mjs';
import { packedWords } from './scripts/rollup/packed-words.mjs';
import { phraseTables } from './scripts/rollup/phrase-tables.mjs';
import { shortNames } from './scripts/rollup/short-names.mjs';
import { textLast } from './scripts/rollup/text-last.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const WITH_PREACT = ' | Includes Preact and Preact Signals (MIT)';

const minify = () =>
  terser({ ecma: 2022, compress: { passes: 3, keep_fargs: false, unsafe_arrows: true } });

/** Builds one file of dist/ from the entry of the same name. */
function build(file, { credits = '', sourcePlugins = [], plugins = [], format = 'iife' }) {
  return {
    input: `src/entries/${file.split('.')[0]}.ts`,
    jsx: { mode: 'classic', factory: 'h', fragment: 'Fragment', importSource: 'preact' },
    plugins: [
      builtText(),
      inlineCss(),
      json(),
      nodeResolve({ browser: true }),
      // Types are checked once, by `npm run typecheck`, and not again for every built file.
      typescript({ compilerOptions: { noCheck: true, jsx: 'preserve' } }),
      ...sourcePlugins,
    ],
    output: {
      file: `dist/${file}`,
      format,
      sourcemap: file.endsWith('.js'),
      banner: `/*! tree-games ${version} | MIT licence${credits} */`,
      plugins,
    },
  };
}

export default [
  build('tree-games.js', {
    credits: WITH_PREACT,
    // These steps only make the script smaller and quicker to start: see docs/build.md.
    sourcePlugins: [packedWords(), moduleOrder()],
    plugins: [
      shortNames('src/entries/tree-games.ts'),
      phraseTables(),
      minify(),
      oxcMinify(),
      textLast(),
      compileEarly(),
    ],
  }),
  build('tree-games-lms.js', { plugins: [minify()] }),
  build('engine.js', { format: 'es' }),
  build('play.html', { credits: WITH_PREACT, plugins: [minify(), htmlPage('tree-games')] }),
  // Last, because it carries files built above.
  build('builder.html', {
    credits: `${WITH_PREACT}, and fflate (MIT)`,
    plugins: [minify(), htmlPage('Game builder')],
  }),
];
