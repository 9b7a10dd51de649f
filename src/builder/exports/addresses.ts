export const SCRIPT_FILE = 'tree-games.js';
export const PLAY_FILE = 'play.html';

/**
 * Where a hosted file is, from what the teacher pasted: its address, or its folder's. With nothing,
 * it is beside the page. Gives `null` for what students' browsers couldn't load, such as a path on
 * the teacher's own disk.
 */
export function hostedAddress(written: string, file: string): string | null {
  const address = written.trim().replace(/#.*/s, '');
  if (!address) return file;
  if (!/^(https?:\/\/[^/\s]|\.{0,2}\/)/i.test(address)) return null;
  try {
    const { pathname, search } = new URL(address, 'https://base.invalid/');
    const isFolder = pathname.endsWith('/') && !search;
    return isFolder ? address.replace(/\/?$/, `/${file}`) : address;
  } catch {
    return null;
  }
}
