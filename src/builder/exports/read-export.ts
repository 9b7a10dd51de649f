import { strFromU8, unzipSync } from 'fflate';
import { tagName, type GameDefinition } from '../../core/definition.js';
import { badContent } from '../../core/input-error.js';
import { attributeName, isUnset, readOption, writeOption } from '../../core/options.js';
import { games } from '../../games.js';
import { pageText } from '../../languages/builder-text.js';
import { supportedLanguage } from '../../languages/language.js';
import { gameNamed } from '../../play/query.js';
import { gameName, type Activity } from '../activity.js';
import { EXPORT_VERSION, VERSION_META } from './page.js';
import { LAUNCH_FILE } from './scorm-package.js';
import { addressAttributes } from './snippets.js';

/** More than the page of the longest list that a game takes, with every character escaped. */
export const MAX_EXPORT_BYTES = 64 * 1024 * 1024;

type Lookup = (name: string) => string | null;

function activityFrom(game: GameDefinition, get: Lookup, title = ''): Activity {
  const language = supportedLanguage(get('lang') ?? '') ?? 'en';
  const attributes: Record<string, string> = {};
  for (const [property, option] of Object.entries(game.options)) {
    const name = attributeName(property);
    const written = get(name);
    if (isUnset(option, written)) continue;
    // The form knows each value in one spelling. One that can't be used stays, for the form to show.
    const value = readOption(option, written);
    const text = value === undefined ? written : writeOption(option, value);
    if (text !== null) attributes[name] = text;
  }
  return { game, language, attributes, title: title === gameName({ game, language }) ? '' : title };
}

function percentDecode(value: string | null) {
  try {
    return value && decodeURIComponent(value);
  } catch {
    return value;
  }
}

function fromTag(page: Document): Activity | undefined {
  const element = page.querySelector(games.map(tagName).join());
  const game = games.find((candidate) => tagName(candidate) === element?.localName);
  const title = page.querySelector('title')?.textContent ?? '';
  return game && activityFrom(game, (name) => element!.getAttribute(name), title);
}

function fromPlaceholder(page: Document): Activity | undefined {
  const element = page.querySelector('[data-tree-game]');
  const game = gameNamed(element?.getAttribute('data-tree-game') ?? null);
  if (!element || !game) return undefined;
  const addresses = addressAttributes({ game });
  return activityFrom(game, (name) => {
    const value = element.getAttribute(`data-${name}`);
    return addresses.includes(name) ? value : percentDecode(value);
  });
}

function fromLink(address: string): Activity | undefined {
  const query = new URLSearchParams(/^[^\s?]*\.html\?([^\s#]*)$/.exec(address)?.[1]);
  const game = gameNamed(query.get('game'));
  return game && activityFrom(game, (name) => query.get(name));
}

/** The activity in an exported page, snippet or link, if `text` is one. Runs none of its scripts. */
export function readExportedText(text: string): Activity | undefined {
  if (!text.trimStart().startsWith('<')) return fromLink(text.trim());
  const page = new DOMParser().parseFromString(text, 'text/html');
  const version = page.querySelector(`meta[name="${VERSION_META}"]`)?.getAttribute('content');
  if (Number(version) > EXPORT_VERSION) throw badContent(pageText.newerExport);
  const frameAddress = page.querySelector('iframe')?.getAttribute('src') ?? '';
  return fromTag(page) ?? fromPlaceholder(page) ?? fromLink(frameAddress);
}

function launchPageIn(zip: Uint8Array): Uint8Array | undefined {
  // A Mac unpacks downloads by itself, and packing them again adds a folder.
  const isLaunchPage = (path: string) => path.split('/').at(-1) === LAUNCH_FILE;
  let found = 0;
  try {
    const [page] = Object.values(
      unzipSync(zip, {
        filter: ({ name, originalSize }) =>
          isLaunchPage(name) && originalSize <= MAX_EXPORT_BYTES && found++ === 0,
      }),
    );
    return page;
  } catch {
    return undefined;
  }
}

export const isZip = (bytes: Uint8Array) => strFromU8(bytes.subarray(0, 4), true) === 'PK\x03\x04';

/** The activity in an exported file of any kind, if `bytes` are one. */
export function readExportedFile(bytes: Uint8Array): Activity | undefined {
  const page = isZip(bytes) ? launchPageIn(bytes) : bytes;
  return page && readExportedText(strFromU8(page));
}
