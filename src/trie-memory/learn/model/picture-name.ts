import { percentDecoded } from '../../../core/percent-decoded.js';
import { matcherFor } from '../../model/match.js';

const { keyOf } = matcherFor('ignore-accents', null);

/** Whether a picture's address would give its word away, as `cama.png` does for “la cama”. */
export function namesWord(address: string, word: string): boolean {
  if (/^data:/i.test(address)) return false;
  const name = keyOf(percentDecoded(address));
  const key = keyOf(word);
  // Shorter pieces, such as articles, turn up in any address.
  return [key, ...(key.match(/[\p{L}\p{M}]{3,}/gu) ?? [])].some((piece) => name.includes(piece));
}
