import { useSignal } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import { placeOf } from '../../core/run.js';
import { logicText as text } from '../../languages/game-text.js';
import type { Session } from '../../shell/session.js';
import { useText } from '../../shell/view/context.js';
import { Actions, Button, Spoken } from '../../shell/view/controls.js';
import { NextButton } from '../../shell/view/next-button.js';
import type { Move } from '../model/level.js';
import type { LogicAction, LogicPlay } from '../model/play.js';
import { canMake, pinsHeld, type LogicRules } from '../model/rules.js';
import { Board, focusGate, MOST_GATES_WITHOUT_ZOOM } from './board.js';
import { describeHint, gateLabel, nodeName } from './describe.js';
import { facesOf } from './faces.js';
import { layOut } from './layout.js';
import { Message } from './message.js';
import { Panel } from './panel.js';
import { CheapestSolution, Outcome, SolutionCaption } from './result.js';
import { Tools } from './tools.js';

export type LogicSession = Session<LogicPlay, LogicAction, LogicRules>;

const PIN = 'M9 3h6l-.5 6 3.5 4v2H6v-2l3.5-4zM12 15v6';

export function LevelScreen({ session }: { session: LogicSession }) {
  const { number, stage, play } = session.run.value;
  // A new level gets a new board, with its own cursor and zoom.
  return <Level key={`${number} ${stage} ${play.lesson}`} session={session} />;
}

function Level({ session }: { session: LogicSession }) {
  const t = useText();
  const run = session.run.value;
  const { play } = run;
  const puzzle = session.rules.puzzleOf(play, placeOf(run));
  const { level, cheapest } = puzzle;
  const layout = useMemo(() => layOut(level.nodes), [level]);
  const screen = useRef<HTMLDivElement>(null);
  const cursor = useSignal(0);
  const pinning = useSignal(false);
  const panelOpen = useSignal(false);
  /** The last press on a gate, which was either made or refused. */
  const pressed = useSignal<(Move & { made: boolean }) | null>(null);

  const ended = play.end !== null;
  const hint = play.hinted && !ended ? describeHint(t, layout, level, play.trail) : undefined;
  const faces = facesOf(layout, play.trail, ended, hint?.node);
  const pins = pinsHeld(play, puzzle);
  const compares = ended && (play.lesson === null || play.moves > cheapest.cost);

  function act(action: LogicAction) {
    pressed.value = null;
    pinning.value = false;
    session.act(action);
    if (action.kind !== 'hint') return;
    // On a large board the gate may be out of sight.
    const { node } = describeHint(t, layout, level, play.trail);
    if (node !== undefined) focusGate(screen.current!, node);
  }

  function press(node: number) {
    const move: Move = { node, kind: pinning.value ? 'pin' : 'switch' };
    const made = canMake(move, play, puzzle);
    if (made) act(move);
    pressed.value = { ...move, made };
  }

  function togglePinning() {
    pressed.value = null;
    pinning.value = !pinning.value;
    if (pinning.value) focusGate(screen.current!, cursor.value, { preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !pinning.value) return;
    event.stopPropagation();
    pinning.value = false;
  }

  const last = pressed.value;
  const refusal =
    last &&
    !last.made &&
    t(last.kind === 'pin' ? text.alreadyPinned : text.isLocked, {
      gate: nodeName(t, layout, last.node),
    });
  const urgent = refusal || (pinning.value && t(text.choosePinGate)) || hint?.advice;
  const fitsWhole = layout.gateCount <= MOST_GATES_WITHOUT_ZOOM;

  return (
    <div
      ref={screen}
      class={`screen level ${play.end ?? 'open'}${panelOpen.value ? ' panel-open' : ''}`}
      onKeyDown={onKeyDown}
    >
      {play.lesson === null && (level.title || level.text) && (
        <p class="own-text" id="own-text" dir="auto">
          <b>{level.title}</b> {level.text}
        </p>
      )}
      <div class="stage" style={{ '--rows': fitsWhole ? layout.rows.length : 0 }}>
        <div
          class="solution"
          role="group"
          aria-labelledby="tally"
          aria-describedby="own-text message"
          tabIndex={-1}
          data-arrival={!ended || undefined}
        >
          {compares && (
            <SolutionCaption
              title={t(text.yours)}
              cost={play.moves}
              layout={layout}
              faces={faces}
              trail={play.trail}
            />
          )}
          {!ended && (
            <div class="tally-row">
              <p class="tally" id="tally">
                <b>{t(text.moves, { count: play.moves })}</b>{' '}
                {t(text.par, { count: cheapest.cost })}
              </p>
              {/* Far from a level's Skip, so that a second tap costs no grade. */}
              {play.lesson !== null && (
                <Button part="skip" onClick={() => act({ kind: 'skip' })}>
                  {t(text.skipTutorial)}
                </Button>
              )}
              {pins > 0 && (
                <Button part="pin" icon={PIN} aria-pressed={pinning.value} onClick={togglePinning}>
                  {t(text.pins, { count: pins })}
                </Button>
              )}
            </div>
          )}
          <Board
            layout={layout}
            faces={faces}
            cursor={cursor.value}
            onCursor={(index) => (cursor.value = index)}
            onPress={ended ? undefined : press}
            pinning={pinning.value}
            part="gate"
          />
        </div>
        {compares && <CheapestSolution layout={layout} puzzle={puzzle} />}
      </div>
      {ended ? (
        <div class="ending">
          <Outcome
            play={play}
            puzzle={puzzle}
            earnedPin={session.rules.earnsPin(play, placeOf(run))}
          />
          <Actions>
            {play.lesson === null ? (
              <NextButton
                label={text.nextLevel}
                isLast={session.isAtEndOfRun}
                onClick={() => session.next()}
              />
            ) : (
              <NextButton label={text.next} onClick={() => act({ kind: 'next-lesson' })} />
            )}
          </Actions>
        </div>
      ) : (
        <>
          <Message play={play} puzzle={puzzle} urgent={urgent} />
          <Tools play={play} offersHints={session.rules.hints} panelOpen={panelOpen} act={act} />
          <Panel layout={layout} faces={faces} cursor={cursor.value} />
          <Spoken role="status">
            {last?.made && `${gateLabel(t, layout, last.node, faces[last.node]!)} `}
            {play.moves > 0 && t(text.moves, { count: play.moves })}
          </Spoken>
        </>
      )}
    </div>
  );
}
