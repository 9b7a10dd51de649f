import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import MagicString from 'magic-string';

const LAYERS = [
  /^core\//,
  /\/model\//,
  /definition/,
  /^shell\/(?!view|element|register)/,
  /^shell\/view\//,
  /^(?!builder).*\/view\//,
];

/** Puts like modules side by side, which gzips better, by importing them ahead of the entry's own. */
export function moduleOrder() {
  const sources = readdirSync('src', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path))
    .sort();
  const paths = LAYERS.flatMap((layer) => sources.filter((path) => layer.test(path)));
  const imports = ['@preact/signals', ...paths.map((path) => resolve('src', path))];
  return {
    name: 'module-order',
    transform(code, id) {
      if (!this.getModuleInfo(id).isEntry) return null;
      const edited = new MagicString(code);
      edited.prepend(imports.map((source) => `import ${JSON.stringify(source)};\n`).join(''));
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}
