import type { Signal } from '@preact/signals';
import { logicText as text } from '../../languages/game-text.js';
import { useText } from '../../shell/view/context.js';
import { Button, UNDO } from '../../shell/view/controls.js';
import { HINT_COST } from '../model/hint.js';
import type { LogicAction, LogicPlay } from '../model/play.js';

const RESET = 'M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5';
const HINT = 'M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z';
const SKIP = 'M6 5l9 7-9 7zM19 5v14';
const TABLE = 'M4 5h16v14H4zM4 10h16M14 5v14';

interface Props {
  play: LogicPlay;
  offersHints: boolean;
  /** Whether the panel is open where there is no room for it beside the board. */
  panelOpen: Signal<boolean>;
  act: (action: LogicAction) => void;
}

export function Tools({ play, offersHints, panelOpen, act }: Props) {
  const t = useText();
  const untouched = play.trail.length === 0;
  return (
    <div class="tools">
      <Button
        look="tool"
        part="undo"
        icon={UNDO}
        unavailable={untouched}
        onClick={() => act({ kind: 'undo' })}
      >
        {t(text.undo)}
      </Button>
      <Button
        look="tool"
        icon={RESET}
        unavailable={untouched}
        onClick={() => act({ kind: 'reset' })}
      >
        {t(text.reset)}
      </Button>
      {offersHints && (
        <Button look="tool" part="hint" icon={HINT} onClick={() => act({ kind: 'hint' })}>
          {t(text.hint, { cost: HINT_COST })}
        </Button>
      )}
      {play.lesson === null && (
        <Button look="tool" part="skip" icon={SKIP} onClick={() => act({ kind: 'skip' })}>
          {t(text.skip)}
        </Button>
      )}
      <Button
        look="tool"
        icon={TABLE}
        aria-expanded={panelOpen.value}
        aria-controls="panel"
        onClick={() => (panelOpen.value = !panelOpen.value)}
      >
        {t(text.table)}
      </Button>
    </div>
  );
}
