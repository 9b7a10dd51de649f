import { tagName } from '../../core/definition.js';
import { factsOf } from '../../languages/language.js';
import css from '../../play/page.css?inline';
import {
  exportedAttributes,
  gameName,
  titleOf,
  type Activity,
  type BuiltFiles,
} from '../activity.js';
import { attributeList, escapeMarkup, escapeScript } from './escape.js';

/** Raise it when an older builder would misread a new export. Old versions must keep opening. */
export const EXPORT_VERSION = 1;
export const VERSION_META = 'tree-games-export';

export function gameTag(activity: Activity, more: [string, string][] = []): string {
  const tag = tagName(activity.game);
  return `<${tag}${attributeList([...more, ...exportedAttributes(activity)])}></${tag}>`;
}

/** A page with one game. When `framed`, the LMS around it already shows a title and margins. */
export function gamePage(activity: Activity, scripts: string[], { framed = false } = {}): string {
  const title = escapeMarkup(titleOf(activity));
  const theme = escapeMarkup(activity.attributes.theme ?? 'light');
  const hasOwnTitle = titleOf(activity) !== gameName(activity);
  return `<!doctype html>
<html lang="${activity.language}" dir="${factsOf(activity.language).direction}" data-theme="${theme}"${framed ? ' class="framed"' : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="${VERSION_META}" content="${EXPORT_VERSION}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
<main>
<h1 dir="auto"${hasOwnTitle && !framed ? '' : ' class="unseen"'}>${title}</h1>
${gameTag(activity)}
</main>
${scripts.join('\n')}
</body>
</html>
`;
}

/** One file that needs no other. The bridge is there for hosts that put it in a frame. */
export const singlePage = (activity: Activity, { gameScript, lmsScript }: BuiltFiles) =>
  gamePage(
    activity,
    [gameScript, lmsScript].map((code) => `<script>${escapeScript(code)}</script>`),
  );
