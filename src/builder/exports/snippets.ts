import { hashText } from '../../core/hash.js';
import { attributeName } from '../../core/options.js';
import { handoverText } from '../../languages/builder-text.js';
import { translator } from '../../languages/phrase.js';
import {
  contentAttribute,
  contentOf,
  contentUrlAttribute,
  exportedAttributes,
  gameName,
  type Activity,
} from '../activity.js';
import { attributeList, escapeAddress, escapeMarkup, percentEncode } from './escape.js';
import { gameTag } from './page.js';

/** The games are 640 px tall at the usual text size, and Moodle doesn't resize frames. */
const FRAME_HEIGHT = 710;
/** Some servers and LMS fields refuse a longer query. */
const MAX_QUERY_LENGTH = 1800;

/** The attributes that the element takes as addresses, and so never percent-decodes. */
export const addressAttributes = ({ game }: Pick<Activity, 'game'>) =>
  Object.entries(game.options)
    .filter(([, option]) => option.kind === 'url')
    .map(([property]) => attributeName(property));

const scriptTag = (address: string) =>
  `<script src="${escapeMarkup(escapeAddress(address))}" defer></script>`;

/** The placeholder form, for editors that delete unknown tags and filters that rewrite values. */
export function placeholderSnippet(activity: Activity, scriptAddress: string, id: string): string {
  const addresses = addressAttributes(activity);
  const attributes = [['id', id] as const, ...exportedAttributes(activity)].map(
    ([name, value]): [string, string] => [
      `data-${name}`,
      addresses.includes(name) ? escapeAddress(value.trim()) : percentEncode(value),
    ],
  );
  const opening = `<div data-tree-game="${activity.game.id}"${attributeList(attributes)}>`;
  return `${opening}${translator(activity.language)(handoverText.fallback)}</div>\n${scriptTag(scriptAddress)}`;
}

export const tagSnippet = (activity: Activity, scriptAddress: string, id: string) =>
  `${gameTag(activity, [['id', id]])}\n${scriptTag(scriptAddress)}`;

export interface PlayLink {
  address: string;
  /** Content too long for an address, to host beside play.html. */
  contentFile?: { name: string; text: string };
}

export function playLink(activity: Activity, pageAddress: string): PlayLink {
  const { game } = activity;
  const queryOf = (attributes: [string, string][]) =>
    attributes.map(([name, value]) => `&${name}=${percentEncode(value)}`).join('');
  // Moodle's links to files end in a query that forces a download.
  const start = `${escapeAddress(pageAddress.replace(/\?.*/s, ''))}?game=${game.id}`;

  const attributes = exportedAttributes(activity);
  const query = queryOf(attributes);
  const text = contentOf(activity);
  if (query.length <= MAX_QUERY_LENGTH || !text.trim()) return { address: start + query };

  // Named after its text, so that several lists can share a folder.
  const name = `${contentAttribute(game)}-${hashText(text).toString(36)}.txt`;
  const settings = attributes.filter(([attribute]) => attribute !== contentAttribute(game));
  return {
    address: start + queryOf([...settings, [contentUrlAttribute(game), name]]),
    contentFile: { name, text },
  };
}

/** Its title is the game's name: the teacher's could hold what Moodle's filters rewrite. */
export const frameSnippet = (activity: Activity, { address }: PlayLink) =>
  `<iframe${attributeList([
    ['src', address],
    ['title', gameName(activity)],
    ['width', '100%'],
    ['height', String(FRAME_HEIGHT)],
    ['style', 'border: 0;'],
  ])}></iframe>`;
