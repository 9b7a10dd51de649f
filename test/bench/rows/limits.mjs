import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ms, result } from '../support/results.mjs';

const MB = 1024 * 1024;
const MOST_MS = 1000;
const MOST_MB = 256;
const ENGINE = new URL('../../../dist/engine.js', import.meta.url).href;

/** As much of `unit` as the largest file holds. */
const filledWith = (unit, start = '', end = '') =>
  start + unit.repeat((8 * MB - 100) / Buffer.byteLength(unit)) + end;

const numbered = (count, write) => Array.from({ length: count }, (_, index) => write(index));

/** For each limit, the files that should be the most work to refuse. */
const LIMITS = {
  'A list over 8 MB': { files: () => ['casa\n'.repeat(6 * MB)] },
  'Over 500,000 entries': {
    files: () => [
      filledWith('a\n'),
      numbered(500_001, (index) => `w${index}\tc${index}`).join('\n'),
      numbered(500_001, (index) => `w${index}`).join(', '),
      filledWith('a\t'),
      filledWith('"a,\n'),
      JSON.stringify(numbered(500_001, (index) => `w${index}`)),
      filledWith('{},', '[', '{}]'),
      '['.repeat(4 * MB) + ']'.repeat(4 * MB),
    ],
  },
  'A word over 64 characters': {
    files: () => [
      filledWith('"'),
      filledWith('\u0301\u0316', 'x'),
      filledWith('a\x1e'),
      filledWith('<b>&amp;', '#html:true\n'),
      filledWith('\n', 'casa', 'a'.repeat(65)),
      filledWith('```\n', `~~~\n${'a'.repeat(65)}\n`),
      `${numbered(499_999, (index) => `w${index}\tc${index}`).join('\n')}\n${'a'.repeat(65)}`,
    ],
  },
  'A level file of 8 MB': {
    reader: 'parseLevels',
    files: () => ['"', '(', '1\n', '['].map((unit) => filledWith(unit)),
  },
};

/** A process's peak memory can't be reset, so each file has its own. */
async function refuse(reader, path) {
  const script = `
    import { readFileSync } from 'node:fs';
    import { ${reader} } from '${ENGINE}';
    const bytes = readFileSync(process.argv[1]);
    const start = performance.now();
    try {
      ${reader}(bytes);
    } catch (error) {
      if (error.code !== 'bad-content') throw error;
      const peakMb = process.resourceUsage().maxRSS / 1024;
      console.log(JSON.stringify({ time: performance.now() - start, peakMb }));
    }`;
  const run = promisify(execFile);
  const { stdout } = await run(process.execPath, ['--input-type=module', '-e', script, path]);
  if (!stdout) throw new Error(`${reader} took a file that it should refuse.`);
  return JSON.parse(stdout);
}

export async function limits() {
  const folder = await mkdtemp(join(tmpdir(), 'tree-games-limits-'));
  const path = join(folder, 'file.txt');
  const results = [];
  try {
    for (const [limit, { reader = 'parseWordList', files }] of Object.entries(LIMITS)) {
      const refusals = [];
      for (const file of files()) {
        await writeFile(path, file);
        refusals.push(await refuse(reader, path));
      }
      const [time, peakMb] = ['time', 'peakMb'].map((figure) =>
        Math.max(...refusals.map((refusal) => refusal[figure])),
      );
      results.push(
        result(
          `${limit}, worst of ${refusals.length}`,
          `${ms(time)}, ${Math.round(peakMb)} MB`,
          `≤ ${ms(MOST_MS)}, ${MOST_MB} MB`,
          time <= MOST_MS && peakMb <= MOST_MB,
        ),
      );
    }
  } finally {
    await rm(folder, { recursive: true });
  }
  return results;
}
