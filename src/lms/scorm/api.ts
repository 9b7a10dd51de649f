/** The SCORM 1.2 runtime. Results are meant to be strings, but some hosts give other types. */
export interface ScormApi {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

export interface ScormHost {
  readonly api: ScormApi;
  /** The LMS's page, which holds the API. */
  readonly window: Window;
}

function hostIn(frame: Window): ScormHost | undefined {
  try {
    const { API: api } = frame as { API?: ScormApi };
    return typeof api?.LMSInitialize === 'function' ? { api, window: frame } : undefined;
  } catch {
    // A frame from another origin can't be read, but the one above it may be ours again.
    return undefined;
  }
}

function framesUpFrom(start: Window): Window[] {
  const frames = [start];
  // A closed window has no parent.
  for (let frame = start; frame.parent && frame.parent !== frame; frame = frame.parent) {
    frames.push(frame.parent);
  }
  return frames;
}

/** The nearest API above `start`, or else above the window that opened it. */
export function findScormHost(start: Window): ScormHost | undefined {
  const ancestors = framesUpFrom(start);
  const openers = ancestors.flatMap(({ opener }) => (opener ? framesUpFrom(opener as Window) : []));
  return [...ancestors, ...openers].map(hostIn).find(Boolean);
}
