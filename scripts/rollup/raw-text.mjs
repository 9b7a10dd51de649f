import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { textModule } from './text-module.mjs';

const SUFFIX = '?raw';

/** Imports `./x.js?raw` as the file's text. Vitest understands the same suffix. */
export const rawText = () => ({
  name: 'raw-text',
  resolveId: (source, importer) =>
    source.endsWith(SUFFIX) ? resolve(dirname(importer), source) : null,
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const text = await readFile(id.slice(0, -SUFFIX.length), 'utf8');
    return textModule(text);
  },
});
