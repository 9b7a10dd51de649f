import type { Session } from '../../../shell/session.js';
import type { LearnAction, LearnPlay } from '../model/play.js';
import type { LearnRules } from '../model/rules.js';

export interface LearnProps {
  session: Session<LearnPlay, LearnAction, LearnRules>;
}
