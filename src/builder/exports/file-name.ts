import { titleOf, type Activity } from '../activity.js';

/** The title in plain letters, which every file system and LMS takes as a name. */
export function fileName(activity: Activity, ending: string): string {
  const words = titleOf(activity)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return `${words?.join('-').slice(0, 60) ?? activity.game.id}${ending}`;
}
