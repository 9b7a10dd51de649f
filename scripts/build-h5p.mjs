// Writes dist/tree-games.h5p: the content type, with a game of the built-in words as its content.
import { writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { JSDOM } from 'jsdom';
import { rollup } from 'rollup';
import { sourcePlugins } from '../rollup.config.mjs';

const bundle = await rollup({ input: 'src/entries/h5p-type.ts', plugins: sourcePlugins() });
const { output } = await bundle.generate({ format: 'iife', name: 'h5pType' });
await bundle.close();

// The form is worded by the builder's guides, which expect a browser.
const { window } = new JSDOM('', { runScripts: 'outside-only', url: 'http://localhost/' });
Object.assign(window, { TextEncoder, TextDecoder });
const { files } = window.eval(`${output[0].code}; h5pType`);
window.close();

const entries = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
writeFileSync('dist/tree-games.h5p', zipSync(Object.fromEntries(entries)));
