import { execFileSync } from 'node:child_process';

const FIRST_DAY = Date.UTC(2026, 0, 1);
const DAY_MS = 86_400_000;

function lastCommitTime() {
  try {
    const options = { encoding: 'utf8', stdio: 'pipe' };
    return Number(execFileSync('git', ['log', '-1', '--format=%ct'], options)) * 1000;
  } catch {
    // A copy of the source without its history.
    return Date.now();
  }
}

/**
 * H5P replaces an installed type only with a higher patch version, so this one rises by itself: it
 * is the day of the last commit. A finer unit would outgrow the small integer that hosts store.
 */
export const h5pPatchVersion = (time = lastCommitTime()) =>
  Math.max(0, Math.floor((time - FIRST_DAY) / DAY_MS));
