import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { scaledOf } from '../../core/run.js';
import { logicText as text } from '../../languages/game-text.js';
import { useText } from '../../shell/view/context.js';
import type { Move } from '../model/level.js';
import { netMoves, type LogicPlay } from '../model/play.js';
import type { Puzzle } from '../model/puzzles.js';
import { resultOf } from '../model/rules.js';
import { Board } from './board.js';
import { moveName } from './describe.js';
import { facesOf, type Face } from './faces.js';
import type { Layout } from './layout.js';

const STAR = 'M12 2.5l2.9 6.2 6.7.8-5 4.6 1.4 6.7-6-3.4-6 3.4 1.4-6.7-5-4.6 6.7-.8z';

const starsFor = (scaled: number) => (scaled === 1 ? 3 : scaled >= 0.5 ? 2 : scaled > 0 ? 1 : 0);

export function Outcome({
  play,
  puzzle,
  earnedPin,
}: {
  play: LogicPlay;
  puzzle: Puzzle;
  earnedPin: boolean;
}) {
  const t = useText();
  const { grade, points } = resultOf(play, puzzle);
  const count = starsFor(scaledOf(grade));
  const facts = [
    t(text.moves, { count: play.moves }),
    t(text.par, { count: puzzle.cheapest.cost }),
  ];
  if (points > 0 && play.lesson === null) facts.push(`+${t(text.points, { count: points })}`);
  if (earnedPin) facts.push(t(text.pinEarned));
  return (
    <div class="outcome" id="outcome">
      <span class="stars" role="img" aria-label={t(text.stars, { count })}>
        {[0, 1, 2].map((star) => (
          <svg class={star < count ? 'earned' : ''} style={{ '--step': star }} viewBox="0 0 24 24">
            <path d={STAR} />
          </svg>
        ))}
      </span>
      <div>
        <h3>{t(play.end === 'won' ? text.won : text.skipped)}</h3>
        <p class="facts">{facts.join(' · ')}</p>
      </div>
    </div>
  );
}

interface CaptionProps {
  title: string;
  cost: number;
  layout: Layout;
  faces: readonly Face[];
  trail: readonly Move[];
}

export function SolutionCaption({ title, cost, layout, faces, trail }: CaptionProps) {
  const t = useText();
  const moves = netMoves(trail).sort(
    (a, b) => layout.spots[a.node]!.number - layout.spots[b.node]!.number,
  );
  return (
    <p class="solution-caption" role="group" aria-label={title} tabIndex={0}>
      <b>
        {title}: {t(text.moves, { count: cost })}
      </b>
      {moves.map((move) => moveName(t, layout, faces, move)).join(', ')}
    </p>
  );
}

export function CheapestSolution({
  layout,
  puzzle: { cheapest },
}: {
  layout: Layout;
  puzzle: Puzzle;
}) {
  const t = useText();
  const cursor = useSignal(0);
  const faces = useMemo(() => facesOf(layout, cheapest.moves, true), [layout]);
  return (
    <div class="solution cheapest">
      <SolutionCaption
        title={t(text.cheapest)}
        cost={cheapest.cost}
        layout={layout}
        faces={faces}
        trail={cheapest.moves}
      />
      <Board
        layout={layout}
        faces={faces}
        cursor={cursor.value}
        onCursor={(index) => (cursor.value = index)}
      />
    </div>
  );
}
