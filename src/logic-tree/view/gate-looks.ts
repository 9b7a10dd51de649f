import { logicText as text } from '../../languages/game-text.js';
import type { Phrase } from '../../languages/phrase.js';
import type { GateType } from '../model/gate-types.js';

interface GateLook {
  readonly name: Phrase;
  /** Centred on the gate's spot, with the output at the top. */
  readonly shape: string;
  /** The hint that says to switch a gate to this type, and why. */
  readonly switchHint: Phrase<`{gate}${string}`>;
}

export const GATE_LOOKS: Readonly<Record<GateType, GateLook>> = {
  and: { name: text.and, shape: 'M-19 17V0a19 19 0 0 1 38 0v17z', switchHint: text.hintAnd },
  or: {
    name: text.or,
    shape: 'M-20 20Q0 8 20 20C21 0 15-13 0-21C-15-13-21 0-20 20z',
    switchHint: text.hintOr,
  },
};
