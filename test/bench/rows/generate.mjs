import { ms, result } from '../support/results.mjs';
import { interleave, median, percentile } from '../support/statistics.mjs';

const PASSES = 3;
const SIZES = [
  { nodes: 13, seeds: 500, mostMs: 10 },
  { nodes: 255, seeds: 200, mostMs: 100 },
];
/** Every fourth level needs a pin, which is a harder search. */
const CASES = SIZES.flatMap((size) => [1, 4].map((number) => ({ ...size, number })));

async function timeEachSeed({ nodes, number, seeds }) {
  const { generateLevel } = await import('/dist/engine.js');
  return Array.from({ length: seeds }, (_, seed) => {
    const start = performance.now();
    generateLevel({ seed, nodes, number });
    return performance.now() - start;
  });
}

export async function generate(lab) {
  const { page } = await lab.open('');
  const samples = await interleave(PASSES, CASES, (each) => page.evaluate(timeEachSeed, each));
  return CASES.map(({ nodes, number, mostMs }, place) => {
    // A seed's median over the passes leaves the slow seeds in the tail, and not the machine's pauses.
    const passes = samples[place];
    const bySeed = passes[0].map((_, seed) => median(passes.map((pass) => pass[seed])));
    const tail = percentile(bySeed, 0.99);
    return result(
      `${nodes} gates${number === 4 ? ', needing a pin' : ''}, 99th percentile`,
      `${ms(tail)} (median ${ms(median(bySeed))})`,
      `≤ ${mostMs} ms`,
      tail <= mostMs,
    );
  });
}
