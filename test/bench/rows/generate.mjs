import { ms, result } from '../support/results.mjs';
import { interleave, median, percentile } from '../support/statistics.mjs';

const PASSES = 3;
const SIZES = [
  { nodes: 13, seeds: 500, mostMs: 10 },
  { nodes: 255, seeds: 200, mostMs: 100 },
];
/** Every fourth level needs a pin, which is a harder search. */
const LIGHT_CASES = SIZES.flatMap(({ nodes, ...run }) => [
  { name: `${nodes} gates`, request: { nodes, number: 1 }, ...run },
  { name: `${nodes} gates, needing a pin`, request: { nodes, number: 4 }, ...run },
]);
/** The largest table levels, and the plan that throws away the most circuits. */
const TABLE_CASES = ['fill', 'match']
  .flatMap((task) => [
    { name: `${task}, 15 gates, 4 inputs`, request: { task, nodes: 15, inputs: 4 } },
    {
      name: `${task}, 15 gates, 2 inputs, no features`,
      request: { task, nodes: 15, inputs: 2, features: [] },
    },
  ])
  .map((each) => ({ ...each, seeds: 300, mostMs: 20 }));
const CASES = [...LIGHT_CASES, ...TABLE_CASES];

/** Every gate above the 16 switchable ones works through all 65,536 of their settings. */
const HARDEST_MATCH = `(A${' ·? B +? C ·? D +? A'.repeat(4)})${' ⊕ B ⊕ C ⊕ D'.repeat(5)} = B ⊕ C ⊕ D ⊕ ABCD`;
const MOST_SOLVING_MS = 100;

async function timeEachSeed({ request, seeds }) {
  const { generateLevel } = await import('/dist/engine.js');
  return Array.from({ length: seeds }, (_, seed) => {
    const start = performance.now();
    generateLevel({ seed, ...request });
    return performance.now() - start;
  });
}

/** The first call, before the browser has had a chance to optimise anything. */
async function timeSolving(line) {
  const { parseLevels } = await import('/dist/engine.js');
  const start = performance.now();
  parseLevels(line);
  return performance.now() - start;
}

export async function generate(lab) {
  const { page } = await lab.open('');
  const solving = await page.evaluate(timeSolving, HARDEST_MATCH);
  const samples = await interleave(PASSES, CASES, (each) => page.evaluate(timeEachSeed, each));
  const generating = CASES.map(({ name, mostMs }, place) => {
    // A seed's median over the passes leaves the slow seeds in the tail, and not the machine's pauses.
    const passes = samples[place];
    const bySeed = passes[0].map((_, seed) => median(passes.map((pass) => pass[seed])));
    const tail = percentile(bySeed, 0.99);
    return result(
      `${name}, 99th percentile`,
      `${ms(tail)} (median ${ms(median(bySeed))})`,
      `≤ ${mostMs} ms`,
      tail <= mostMs,
    );
  });
  return [
    ...generating,
    result(
      'Reading and solving the hardest match level, cold',
      ms(solving),
      `≤ ${MOST_SOLVING_MS} ms`,
      solving <= MOST_SOLVING_MS,
    ),
  ];
}
