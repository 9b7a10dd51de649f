import { readFile } from 'node:fs/promises';
import { textModule } from './text-module.mjs';

const PREFIX = 'built:';

/**
 * Imports `built:x.js` as the text of dist/x.js, which must come earlier in the build. A name in
 * `facts` gives the result of that function instead.
 */
export function builtText(facts) {
  return {
    name: 'built-text',
    resolveId: (source) => (source.startsWith(PREFIX) ? `\0${source}` : null),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      if (name in facts) return textModule(String(facts[name]()));
      const file = `dist/${name}`;
      this.addWatchFile(file);
      // The text is handed out without its source map, so it must not ask for one.
      const text = (await readFile(file, 'utf8')).replace(/^\/\/# sourceMappingURL=.*\n?/m, '');
      return textModule(text);
    },
  };
}
