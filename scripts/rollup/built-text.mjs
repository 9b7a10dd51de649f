import { readFile } from 'node:fs/promises';

const PREFIX = 'built:';

/** Imports `built:x.js` as the text of dist/x.js, which must come earlier in the build. */
export function builtText() {
  return {
    name: 'built-text',
    resolveId: (source) => (source.startsWith(PREFIX) ? `\0${source}` : null),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const file = `dist/${id.slice(PREFIX.length + 1)}`;
      this.addWatchFile(file);
      // The text is handed out without its source map, so it must not ask for one.
      const text = (await readFile(file, 'utf8')).replace(/^\/\/# sourceMappingURL=.*\n?/m, '');
      return { code: `export default ${JSON.stringify(text)};`, map: { mappings: '' } };
    },
  };
}
