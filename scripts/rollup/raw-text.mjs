import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

const SUFFIX = '?raw';

/** Imports `./x.js?raw` as the file's text. Vitest understands the same suffix. */
export const rawText = () => ({
  name: 'raw-text',
  resolveId: (source, importer) =>
    source.endsWith(SUFFIX) ? resolve(dirname(importer), source) : null,
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const text = await readFile(id.slice(0, -SUFFIX.length), 'utf8');
    return { code: `export default ${JSON.stringify(text)};`, map: { mappings: '' } };
  },
});
