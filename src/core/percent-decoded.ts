/** Text without its percent-encoding, or as it is if that isn't valid, as in `100% sure`. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
