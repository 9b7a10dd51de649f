import { hashText } from './hash.js';

/** Draws a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/**
 * The same parts give the same draws, in every browser and release. This is the small fast counting
 * generator, sfc32: a library's would weigh several times as much, and could change under a seed.
 */
export function seededRandom(...parts: (string | number)[]): Random {
  const seed = JSON.stringify(parts);
  let [a, b, c, counter] = [hashText(seed, 1), hashText(seed, 2), hashText(seed, 3), 1];
  return (limit) => {
    const result = (a + b + counter++) >>> 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return Math.floor((result / 2 ** 32) * limit);
  };
}

export const between = (random: Random, min: number, max: number) => min + random(max - min + 1);

export const pick = <Item>(random: Random, items: readonly Item[]) => items[random(items.length)]!;

/** Up to `count` of the items, in random order. */
export function sample<Item>(random: Random, items: Iterable<Item>, count: number): Item[] {
  const pool = [...items];
  const size = Math.min(count, pool.length);
  for (let place = 0; place < size; place++) {
    const chosen = place + random(pool.length - place);
    [pool[place], pool[chosen]] = [pool[chosen]!, pool[place]!];
  }
  return pool.slice(0, size);
}

export const shuffle = <Item>(random: Random, items: readonly Item[]) =>
  sample(random, items, items.length);
