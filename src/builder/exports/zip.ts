import { strToU8, zipSync } from 'fflate';

/** A zip of texts, by path. */
export const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
