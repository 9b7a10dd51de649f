import { isCompleted } from '../../core/run.js';
import { shellText as text } from '../../languages/game-text.js';
import type { Session } from '../session.js';
import { useController, useText } from './context.js';
import { Button } from './controls.js';
import { percent, stageCaption } from './labels.js';

export function Menu({ session }: { session: Session }) {
  const t = useText();
  const { game } = useController();
  const { config, mode } = session;
  const run = session.run.value;
  return (
    <div class="screen centred menu">
      <mode.Art />
      <h2>{t(game.definition.title)}</h2>
      <p>{t(mode.tagline)}</p>
      <p class="facts">
        {run.started ? stageCaption(t, session) : t(mode.stageCount, { count: config.stages })}
        {' · '}
        {t(text.passMark, { mark: percent(t, config.passMark / 100) })}
      </p>
      <div class="menu-buttons">
        <Button look="primary" part="start" onClick={() => session.start()} data-arrival>
          {t(run.started ? text.resume : text.start)}
        </Button>
        {isCompleted(config, run) && (
          <Button onClick={() => session.open('summary')}>{t(text.results)}</Button>
        )}
        <Button onClick={() => session.open('manual')}>{t(text.manual)}</Button>
      </div>
      {mode.MenuOptions && <mode.MenuOptions session={session} />}
    </div>
  );
}
