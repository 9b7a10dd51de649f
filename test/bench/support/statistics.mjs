/** The least value that `share` of the values don't exceed. */
export function percentile(values, share) {
  if (values.length === 0 || !values.every(Number.isFinite)) {
    throw new Error(`A measurement gave no figure: [${values}]`);
  }
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => percentile(values, 0.5);

export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Measures each case `runs` times, taking turns, so that a busy moment on the machine falls on all
 * of them alike. Gives one list of samples for each case.
 */
export async function interleave(runs, cases, measure) {
  const samples = cases.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [place, each] of cases.entries()) samples[place].push(await measure(each, run));
  }
  return samples;
}
