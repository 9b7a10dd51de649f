import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash.js';

/** Draws a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/** The same parts give the same draws, in every browser and release. */
export function seededRandom(...parts: (string | number)[]): Random {
  const seed = JSON.stringify(parts);
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hashText(seed, salt) | 0));
  return (limit) => Math.floor(uniformFloat32(generator) * limit);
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
