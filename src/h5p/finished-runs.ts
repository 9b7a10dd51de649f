import { hashText } from '../core/hash.js';
import type { Statement } from './core.js';

/**
 * How many runs of a class seed this student has finished in this browser. An attempt wipes the
 * host's saved state, so a student who leaves before the next save would get run 1 again, and know
 * its answers.
 */
export function finishedRuns({ actor, object }: Statement, seed: string) {
  const key = `tree-games h5p ${hashText(JSON.stringify([actor, object.id, seed])).toString(36)}`;
  return {
    read(): number {
      try {
        return Number(localStorage.getItem(key)) || 0;
      } catch {
        return 0;
      }
    },
    write(count: number) {
      try {
        localStorage.setItem(key, String(count));
      } catch {
        // The host's saved state is then the only record, which is usually enough.
      }
    },
  };
}
