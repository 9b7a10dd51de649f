import { Cards } from './cards.js';
import { Miss } from './miss.js';
import { usePreloadedPictures } from './picture.js';
import type { LearnProps } from './props.js';
import { Question } from './question.js';
import { RoundResult } from './round-result.js';

const PHASES = { cards: Cards, question: Question, miss: Miss, done: RoundResult };

export function LearnScreen({ session }: LearnProps) {
  const { phase, words } = session.run.value.play;
  usePreloadedPictures(words.map((word) => session.rules.entries[word]!));
  const Phase = PHASES[phase];
  return <Phase session={session} />;
}
