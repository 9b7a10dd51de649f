import { decodeContent } from '../core/decode-text.js';
import { badContent } from '../core/input-error.js';
import { finish } from '../core/steps.js';
import { pageText as text } from '../languages/builder-text.js';
import { message, type Message } from '../languages/phrase.js';
import { contentAttribute, contentUrlAttribute, titleOf, type Activity } from './activity.js';
import { activityOf, withActivity, withAttribute, type Draft } from './draft.js';
import { isZip, readExportedFile } from './exports/read-export.js';

export interface Opened {
  draft: Draft;
  /** What happened, for the teacher. */
  report: Message;
}

export function openActivity(draft: Draft, activity: Activity): Opened {
  const title = titleOf(activity);
  const file = activity.attributes[contentUrlAttribute(activity.game)];
  return {
    draft: withActivity(draft, activity),
    report: file
      ? message(text.openedWithoutContent, { title, file })
      : message(text.openedActivity, { title }),
  };
}

/** Opens an export, or takes the file as the chosen game's content. Throws if it is neither. */
export function openFile(draft: Draft, name: string, bytes: Uint8Array): Opened {
  const exported = readExportedFile(bytes);
  if (exported) return openActivity(draft, exported);
  // The games' parsers would call these an office document and a login page.
  if (/\.html?$/i.test(name) || (/\.zip$/i.test(name) && isZip(bytes))) {
    throw badContent(text.notAnExport);
  }

  const { game } = activityOf(draft);
  game.settle({}, finish(game.readContent(bytes)));
  return {
    draft: withAttribute(draft, contentAttribute(game), decodeContent(bytes)),
    report: message(text.openedContent, { name }),
  };
}
