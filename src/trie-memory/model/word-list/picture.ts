const EMBEDDED = /^data:image\/(png|jpe?g|webp|gif)[;,]/i;

/** Whether text is a web address, whole or relative, or the `data:` URL of a bitmap. */
export function isPicture(image: string): boolean {
  if (EMBEDDED.test(image)) return true;
  try {
    // A backslash makes it a path on the teacher's own computer or network.
    return /^https?:$/.test(new URL(image, 'https://base.invalid/').protocol) && !/\\/.test(image);
  } catch {
    return false;
  }
}
