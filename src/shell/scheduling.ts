import type { Steps } from '../core/steps.js';

const SLICE_MS = 16;

export const nextTask = () => new Promise<void>((resolve) => setTimeout(resolve));

/** Runs long work in slices, between which the page can paint and respond. */
export async function inSlices<Result>(steps: Steps<Result>, cancelled: AbortSignal) {
  let sliceStart = performance.now();
  while (true) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart > SLICE_MS) {
      await nextTask();
      cancelled.throwIfAborted();
      sliceStart = performance.now();
    }
  }
}

let parsed: Promise<unknown> | undefined;

/** Resolves once `DOMContentLoaded` has fired. */
export function documentParsed() {
  return (parsed ??= new Promise((resolve) => {
    // `interactive` covers both deferred scripts, before the event, and late ones, after it.
    const [timing] = (performance.getEntriesByType?.('navigation') ??
      []) as PerformanceNavigationTiming[];
    if (document.readyState === 'complete' || timing?.domContentLoadedEventStart) resolve(null);
    document.addEventListener('DOMContentLoaded', resolve, { once: true });
    window.addEventListener('load', resolve, { once: true });
  }));
}
