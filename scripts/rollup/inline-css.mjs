import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { transform } from 'lightningcss';
import { textModule } from './text-module.mjs';

const SUFFIX = '?inline';
const version = (major) => major << 16;
const targets = { chrome: version(105), firefox: version(110), safari: version(16) };

/** Imports `./x.css?inline` as minified text. Vitest understands the same suffix. */
export function inlineCss() {
  return {
    name: 'inline-css',
    resolveId: (source, importer) =>
      source.endsWith(`.css${SUFFIX}`) ? resolve(dirname(importer), source) : null,
    async load(id) {
      if (!id.endsWith(`.css${SUFFIX}`)) return null;
      const filename = id.slice(0, -SUFFIX.length);
      this.addWatchFile(filename);
      const { code } = transform({
        filename,
        code: await readFile(filename),
        minify: true,
        targets,
      });
      return textModule(code.toString());
    },
  };
}
