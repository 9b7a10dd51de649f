import { shellText as text } from '../../languages/game-text.js';
import type { Translate } from '../../languages/phrase.js';
import type { Session } from '../session.js';

export const percent = (t: Translate, scaled: number) =>
  t(text.percent, { value: Math.round(scaled * 100) });

/** "Level 3 of 10", or what the game calls this part of the run. */
export function stageCaption(t: Translate, session: Session): string {
  const { stage: count, play } = session.run.value;
  const own = session.mode.captionOf?.(play);
  if (own) return t(own);
  const { stages } = session.config;
  const stage = t(session.mode.stageName, { count });
  return count > stages ? t(text.endless, { stage }) : t(text.ofStages, { stage, stages });
}
