import { handoverText } from '../../languages/builder-text.js';
import { message, type Message } from '../../languages/phrase.js';
import { folderOf, namesFile } from './content-file.js';
import { escapeAddress } from './escape.js';

export const SCRIPT_FILE = 'tree-games.js';
export const PLAY_FILE = 'play.html';

const text = handoverText.addresses;

/** An address that students' browsers can load, or why what the teacher pasted isn't one. */
export type Checked =
  { address: string; problem?: undefined } | { address?: undefined; problem: Message };

/** These show a file inside a page of their own, or as plain text. */
const SHARING_SITES =
  /(^|\.)((drive|docs)\.google\.com|dropbox\.com|onedrive\.live\.com|1drv\.ms|sharepoint\.com|icloud\.com|box\.com|github\.com|raw\.githubusercontent\.com)$/;

const isAbsolute = (address: string) => /^https?:\/\/[^/\s]/i.test(address);

function urlOf(address: string): URL | undefined {
  if (!isAbsolute(address) && !/^\.{0,2}\//.test(address)) return undefined;
  try {
    return new URL(address, 'https://base.invalid/');
  } catch {
    return undefined;
  }
}

/** Where a hosted file is, from what the teacher pasted: its address, or its folder's. */
function hostedAddress(written: string, file: string): Checked {
  const address = written.trim().replace(/#.*/s, '');
  const url = urlOf(address);
  if (!url) return { problem: message(text.notOnTheWeb) };
  const { hostname, pathname, search } = url;
  if (SHARING_SITES.test(hostname)) {
    return { problem: message(text.shareLink, { site: hostname, file }) };
  }
  if (/\/(mod\/\w+|course)\/view\.php$/.test(pathname)) {
    return { problem: message(file === PLAY_FILE ? text.moodleLink : text.moodlePage) };
  }
  if (pathname.includes('/draftfile.php/')) return { problem: message(text.moodleDraft) };
  const isFolder = pathname.endsWith('/') && !search;
  return { address: isFolder ? address.replace(/\/?$/, `/${file}`) : address };
}

/** With nothing written, the script is beside the page, which it can't be in Moodle. */
export function scriptAddress(written: string, { inMoodle = false } = {}): Checked {
  if (written.trim()) return hostedAddress(written, SCRIPT_FILE);
  return inMoodle
    ? { problem: message(text.needed, { file: SCRIPT_FILE }) }
    : { address: SCRIPT_FILE };
}

/** With nothing written, the content's file is beside the script. */
export function contentAddress(written: string, file: string, script: string): Checked {
  if (!written.trim()) return { address: folderOf(script) + file };
  const checked = hostedAddress(written, file);
  const isOtherFile = checked.address && !namesFile(checked.address, file);
  return isOtherFile ? { problem: message(text.otherFile, { file }) } : checked;
}

/** Some hosts drop the ending of a page's name. */
export const isPagePath = (path: string) => /(\.html?|\/play)$/i.test(path);

/** A link is opened from anywhere, and needs a page that is run and takes a query. */
export function playAddress(written: string): Checked {
  const file = PLAY_FILE;
  if (!written.trim()) return { problem: message(text.needed, { file }) };
  if (!isAbsolute(written.trim())) return { problem: message(text.notOnTheWeb) };
  const checked = hostedAddress(written, file);
  if (!checked.address) return checked;
  const { pathname } = new URL(checked.address);
  if (pathname.includes('/mod_folder/')) return { problem: message(text.moodleFolder) };
  return isPagePath(pathname) ? checked : { problem: message(text.otherFile, { file }) };
}

/** Moodle's own player of a SCORM activity, without the course round it, from the activity's link. */
export function scormPlayerAddress(link: string): Checked {
  if (!link.trim()) return { problem: message(text.activityNeeded) };
  const url = isAbsolute(link.trim()) ? urlOf(link.trim()) : undefined;
  const [, folder, page] = /^(.*)\/mod\/scorm\/(view|player)\.php$/.exec(url?.pathname ?? '') ?? [];
  const id = url?.searchParams.get(page === 'view' ? 'id' : 'cm') ?? '';
  if (!url || !page || !/^\d+$/.test(id)) return { problem: message(text.notAnActivity) };
  const site = escapeAddress(url.origin + folder);
  return { address: `${site}/mod/scorm/player.php?cm=${id}&scoid=0&display=popup` };
}
