import type { Gate } from './level.js';

export type GateType = Gate['type'];

interface GateMeaning {
  /** Its output, before any pin. */
  readonly output: (left: boolean, right: boolean) => boolean;
  /** What a switch makes of it. */
  readonly switchesTo: GateType;
  /** What it earns when lit on a won board. */
  readonly points: number;
}

/** All that the rules know of a type of gate. `view/gate-looks.ts` has its name and shape. */
export const GATE_TYPES: Readonly<Record<GateType, GateMeaning>> = {
  and: { output: (left, right) => left && right, switchesTo: 'or', points: 25 },
  or: { output: (left, right) => left || right, switchesTo: 'and', points: 19 },
};

export const isGateType = (type: string): type is GateType => Object.hasOwn(GATE_TYPES, type);

export const otherType = (type: GateType) => GATE_TYPES[type].switchesTo;

export const gateOutput = (type: GateType, not: boolean, left: boolean, right: boolean) =>
  GATE_TYPES[type].output(left, right) !== not;

/** Whether a gate of this type gives `output` only when both of its inputs have that value. */
export const needsBothFor = (type: GateType, output: boolean) =>
  GATE_TYPES[type].output(true, false) !== output;
