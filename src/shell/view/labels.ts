import type { Game } from '../game.js';
import type { Session } from '../session.js';
import * as text from '../strings/screens.js';
import type { Translate } from './context.js';

export const percent = (t: Translate, scaled: number) =>
  t(text.percent, { value: Math.round(scaled * 100) });

/** "Level 3 of 10", or what the game calls this part of the run. */
export function stageCaption(t: Translate, game: Game, session: Session): string {
  const { stage: count, play } = session.run.value;
  const own = game.captionOf?.(play);
  if (own) return t(own);
  const { stages } = session.course;
  const stage = t(game.stageName, { count });
  return count > stages ? t(text.endless, { stage }) : t(text.ofStages, { stage, stages });
}
