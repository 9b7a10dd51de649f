import { readFileSync } from 'node:fs';
import terser from '@rollup/plugin-terser';
import { h5pPatchVersion } from './scripts/h5p-patch-version.mjs';
import { builtText } from './scripts/rollup/built-text.mjs';
import { htmlPage } from './scripts/rollup/html-page.mjs';
import { inlineCss } from './scripts/rollup/inline-css.mjs';
import { rawText } from './scripts/rollup/raw-text.mjs';
import { jsx, typescript } from './scripts/rollup/typescript.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const WITH_PREACT = ' | Includes Preact and Preact Signals (MIT)';

/** Has Chrome compile the script while it downloads, and not each function at its first call. */
const COMPILE_HINT = '\n//# allFunctionsCalledOnLoad';

/** A page's encoding applies to its scripts too, and only ASCII means the same in all of them. */
const minified = (preamble) =>
  terser({ ecma: 2022, compress: { passes: 2 }, format: { ascii_only: true, preamble } });
const readable = (preamble) =>
  terser({
    compress: false,
    mangle: false,
    format: { ascii_only: true, preamble, beautify: true },
  });

const licence = (credits = '') => `/*! tree-games ${version} | MIT licence${credits} */`;

/** What it takes to read src/. */
export const sourcePlugins = () => [
  builtText({ 'h5p-patch-version': h5pPatchVersion }),
  inlineCss(),
  rawText(),
  typescript(),
];

/** Builds one file of dist/ from the entry of the same name. */
function build(file, plugins, format = 'iife') {
  return {
    input: `src/entries/${file.split('.')[0]}.ts`,
    jsx,
    plugins: sourcePlugins(),
    output: { file: `dist/${file}`, format, sourcemap: file.endsWith('.js'), plugins },
  };
}

const builds = [
  build('tree-games.js', [minified(licence(WITH_PREACT) + COMPILE_HINT)]),
  build('tree-games-lms.js', [minified(licence())]),
  build('tree-games-h5p.js', [minified(licence())]),
  build('engine.js', [readable(licence())], 'es'),
  build('play.html', [minified(licence(WITH_PREACT)), htmlPage('tree-games')]),
  // Last, because it carries files built above.
  build('builder.html', [
    minified(licence(`${WITH_PREACT}, fflate, read-excel-file and saxen (MIT)`)),
    htmlPage('Game builder'),
  ]),
];

/** `--configOnly=play.html,engine.js` builds just those. The H5P wrapper goes with the builder. */
export default ({ configOnly }) => {
  const wanted = configOnly?.replace('builder.html', 'tree-games-h5p.js,$&').split(',');
  return builds.filter(({ output }) => wanted?.includes(output.file.slice(5)) ?? true);
};
