import { gzip, readBuiltScript } from '../support/lab.mjs';
import { result, whole } from '../support/results.mjs';

const MOST_BYTES = 100_000;

export function size() {
  const { length } = gzip(readBuiltScript());
  const [figure, target] = [`${whole(length)} B`, `≤ ${whole(MOST_BYTES)} B`];
  return [result('`dist/tree-games.js`, gzipped', figure, target, length <= MOST_BYTES)];
}
