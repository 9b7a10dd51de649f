/** Keeps the last result, for as long as the arguments stay the same. */
export function remembering<Arguments extends (string | number | null)[], Result>(
  compute: (...values: Arguments) => Result,
) {
  let last: { key: string; result: Result } | undefined;
  return (...values: Arguments) => {
    const key = JSON.stringify(values);
    if (last?.key !== key) last = { key, result: compute(...values) };
    return last.result;
  };
}
