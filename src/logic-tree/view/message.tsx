import { logicText as text } from '../../languages/game-text.js';
import { useText } from '../../shell/view/context.js';
import type { LogicPlay } from '../model/play.js';
import type { Puzzle } from '../model/puzzles.js';
import { newIdeas } from '../model/rules.js';

/** A lesson, a line for each idea that is new in this level, or else the goal. */
function briefing(play: LogicPlay, puzzle: Puzzle) {
  if (play.lesson !== null) return [text.lessons[play.lesson]!];
  const ideas = newIdeas(play, puzzle).map((idea) => text.introductions[idea]);
  if (ideas.length === 0) return [text.tagline, text.goal];
  return play.last ? ideas : [text.goal, ...ideas];
}

interface Props {
  play: LogicPlay;
  puzzle: Puzzle;
  /** A hint, or the answer to a press. It covers the briefing, so the board keeps its size. */
  urgent?: string;
}

export function Message({ play, puzzle, urgent }: Props) {
  const t = useText();
  return (
    <div class="message" id="message">
      <p class={urgent ? 'covered' : ''}>
        {briefing(play, puzzle)
          .map((line) => t(line))
          .join('\n')}
      </p>
      <p class="urgent" role="status">
        {urgent}
      </p>
    </div>
  );
}
