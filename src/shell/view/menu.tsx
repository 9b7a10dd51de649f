import { isCompleted } from '../../core/run.js';
import type { Session } from '../session.js';
import * as text from '../strings/screens.js';
import { useController, useText } from './context.js';
import { Button } from './controls.js';
import { percent, stageCaption } from './labels.js';

export function Menu({ session }: { session: Session }) {
  const t = useText();
  const { game } = useController();
  const { course } = session;
  const run = session.run.value;
  return (
    <div class="screen centred menu">
      <game.Art />
      <h2>{t(game.definition.title)}</h2>
      <p>{t(game.tagline)}</p>
      <p class="facts">
        {run.started
          ? stageCaption(t, game, session)
          : t(game.stageCount, { count: course.stages })}
        {' · '}
        {t(text.passMark, { mark: percent(t, course.passMark / 100) })}
      </p>
      <div class="menu-buttons">
        <Button look="primary" part="start" onClick={() => session.start()} data-arrival>
          {t(run.started ? text.resume : text.start)}
        </Button>
        {isCompleted(course, run) && (
          <Button onClick={() => session.open('summary')}>{t(text.results)}</Button>
        )}
        <Button onClick={() => session.open('manual')}>{t(text.manual)}</Button>
      </div>
      {game.MenuOptions && <game.MenuOptions session={session} />}
    </div>
  );
}
