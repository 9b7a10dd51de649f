import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function namesIn(folders, pattern) {
  const sources = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.(tsx|css)$/.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8')),
  );
  const names = Array.from(sources.join('\n').matchAll(pattern), ([, name]) => name);
  return [...new Set(names)].sort().map((name) => ({ name }));
}

/** The parts and custom properties that a game's views and the shell's really use. */
export function stylingHooks(gameId) {
  const folders = ['src/shell', `src/${gameId}`];
  return {
    cssParts: namesIn(folders, /\spart="([\w-]+)"/g),
    cssProperties: namesIn(folders, /var\((--tree-games-[\w-]+)/g),
  };
}
