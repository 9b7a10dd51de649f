import type { Session } from '../../shell/session.js';
import type { MemoryAction, MemoryPlay } from '../model/play.js';
import type { MemoryRules } from '../model/rules.js';

export interface MemoryProps {
  session: Session<MemoryPlay, MemoryAction, MemoryRules>;
}

/** The attributes of an element that holds a word, which a page's translator must leave alone. */
export const wordAttributes = ({ lang }: { lang: string }) =>
  ({ lang: lang || undefined, dir: 'auto', translate: false }) as const;
