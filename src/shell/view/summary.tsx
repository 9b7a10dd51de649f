import { scaledOf } from '../../core/run.js';
import { shellText as text } from '../../languages/game-text.js';
import type { Session } from '../session.js';
import { useText } from './context.js';
import { Actions, Button, Scroller } from './controls.js';
import { percent } from './labels.js';

export function Summary({ session }: { session: Session }) {
  const t = useText();
  const { mode } = session;
  const { stages, passMark } = session.config;
  const { grades, gameOver } = session.run.value;
  const { scaled, passed, points } = session.score!;
  // A grade just short of the pass mark must not be rounded up to it.
  const shown = passed ? scaled : Math.min(scaled, (passMark - 1) / 100);
  return (
    <div class="screen">
      <div
        class={passed ? 'verdict passed' : 'verdict'}
        role="group"
        aria-labelledby="grade verdict"
        tabIndex={-1}
        data-arrival
      >
        <div class="dial">
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <circle cx="50" cy="50" r="44" />
            {scaled > 0 && (
              <circle cx="50" cy="50" r="44" pathLength={1} stroke-dasharray={`${scaled} 2`} />
            )}
          </svg>
          <b id="grade">{percent(t, shown)}</b>
        </div>
        <h3 id="verdict">{t(passed ? text.passed : text.notPassed)}</h3>
        <p class="facts">
          {t(mode.pointCount, { count: points })} ·{' '}
          {t(text.passMark, { mark: percent(t, passMark / 100) })}
        </p>
      </div>
      <Scroller label={t(mode.stageCount, { count: stages })}>
        {mode.SummaryDetails && <mode.SummaryDetails session={session} />}
        <ol class="stages">
          {Array.from({ length: stages }, (_, index) => {
            const grade = grades[index];
            return (
              <li>
                <bdi>{mode.titleOf?.(index + 1) ?? t(mode.stageName, { count: index + 1 })}</bdi>
                <span class="meter">
                  <span style={{ width: `${grade ? 100 * scaledOf(grade) : 0}%` }} />
                </span>
                <b>{grade ? percent(t, scaledOf(grade)) : t(text.notPlayed)}</b>
              </li>
            );
          })}
        </ol>
      </Scroller>
      <Actions>
        {!gameOver && (
          <Button part="next" onClick={() => session.playOn()}>
            {t(text.playOn)}
          </Button>
        )}
        <Button look="primary" part="start" onClick={() => session.newRun('play')}>
          {t(text.newRun)}
        </Button>
      </Actions>
    </div>
  );
}
