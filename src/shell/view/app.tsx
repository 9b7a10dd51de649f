import { useComputed } from '@preact/signals';
import type { Controller, Phase } from '../controller.js';
import type { Game } from '../game.js';
import type { Session } from '../session.js';
import { dismiss } from '../strings/screens.js';
import { ControllerContext, translator } from './context.js';
import { Button, CROSS } from './controls.js';
import { containKey, focusArrival, useArrivalFocus, useDoubleClickGuard } from './focus.js';
import { Manual } from './manual.js';
import { Menu } from './menu.js';
import { Failure, Loading } from './not-ready.js';
import { Summary } from './summary.js';
import { TopBar } from './top-bar.js';

/** Changes whenever what is on show is replaced, and not merely updated. */
function sceneOf(phase: Phase, game: Game): string {
  if (phase.status !== 'ready') return phase.status;
  const screen = phase.session.screen.value;
  const { number, stage, play } = phase.session.run.value;
  return screen === 'play' ? `${number} ${stage} ${game.sceneOf(play)}` : screen;
}

export function App({ controller }: { controller: Controller }) {
  const { element, game, attributes, language, keeper } = controller;
  const phase = controller.phase.value;
  const notice = keeper.notice.value;
  const t = translator(language.value);
  const scene = useComputed(() => sceneOf(controller.phase.value, game)).value;
  const guardClick = useDoubleClickGuard(scene);
  useArrivalFocus(element.shadowRoot!, scene);

  function dismissNotice() {
    keeper.notice.value = null;
    focusArrival(element.shadowRoot!);
  }

  return (
    <ControllerContext.Provider value={controller}>
      <div
        class="game"
        data-theme={attributes.value('theme')}
        lang={language.value === 'pt' ? 'pt-BR' : language.value}
        role="group"
        aria-label={t(game.definition.title)}
        // Safari doesn't focus a clicked button; with this, the focus at least enters the game.
        tabIndex={-1}
        onClickCapture={guardClick}
        onKeyDown={containKey}
        onKeyPress={containKey}
        onKeyUp={containKey}
        onInput={(event) => event.stopPropagation()}
      >
        {phase.status === 'ready' && <TopBar session={phase.session} />}
        <div role="status">
          {notice && phase.status === 'ready' && (
            <p class="notice">
              {t(notice)}
              <Button look="icon-only" icon={CROSS} label={t(dismiss)} onClick={dismissNotice} />
            </p>
          )}
        </div>
        {phase.status === 'loading' && <Loading />}
        {phase.status === 'error' && <Failure {...phase} />}
        {phase.status === 'ready' && <Screen game={game} session={phase.session} />}
      </div>
    </ControllerContext.Provider>
  );
}

function Screen({ game, session }: { game: Game; session: Session }) {
  const Component = { menu: Menu, manual: Manual, summary: Summary, play: game.Play }[
    session.screen.value
  ];
  return <Component session={session} />;
}
