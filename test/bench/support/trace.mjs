const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

export const endOf = ({ ts, dur = 0 }) => ts + dur;

/**
 * Traces the browser during `work`. Gives a function that takes the label of a
 * `console.timeStamp()`, and gives what that page's main thread did from then on. Times are in µs.
 */
export async function trace(browser, work) {
  await browser.startTracing(undefined, { categories: CATEGORIES });
  await work();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  return (label) => {
    const stamp = findStamp(events, label);
    return events.filter(
      (event) => event.pid === stamp.pid && event.tid === stamp.tid && endOf(event) >= stamp.ts,
    );
  };
}

export function findEvent(events, description, matches) {
  const found = events.find(matches);
  if (!found) throw new Error(`The trace has no ${description}.`);
  return found;
}

export const findStamp = (events, label) =>
  findEvent(events, label, ({ name, args }) => name === 'TimeStamp' && args.data.message === label);

/** The whole tasks from the one that holds `first` to the one that holds `last`. */
export const tasksBetween = (events, first, last) =>
  events.filter(
    (event) => event.name === 'RunTask' && endOf(event) >= first.ts && event.ts <= last.ts,
  );
