import { logicText as text } from '../../languages/game-text.js';
import type { Translate } from '../../languages/phrase.js';
import type { GateType } from '../model/gate-types.js';
import type { Hint } from '../model/hint.js';
import type { Gate, Move } from '../model/level.js';
import type { Face, Reading } from './faces.js';
import { GATE_LOOKS } from './gate-looks.js';
import type { Layout } from './layout.js';

export const typeName = (t: Translate, type: GateType) => t(GATE_LOOKS[type].name);

export const readingName = (t: Translate, reading: Reading) =>
  t(reading === null ? text.unknown : reading ? text.isTrue : text.isFalse);

export function nodeName(t: Translate, layout: Layout, index: number): string {
  const { number } = layout.spots[index]!;
  return number ? t(text.gate, { number }) : t(text.tower);
}

/** A gate's accessible name: enough to reason about the whole circuit without seeing it. */
export function gateLabel(t: Translate, layout: Layout, index: number, face: Face): string {
  const gate = layout.nodes[index] as Gate;
  const pin = face.pinned
    ? gate.not
      ? text.cancelledPin
      : text.ownPin
    : gate.not && text.fixedPin;
  const traits = [
    typeName(t, face.type as GateType),
    t(gate.switchable ? text.switchable : text.locked),
  ];
  if (pin) traits.push(t(pin));
  if (index === 0) traits.push(t(text.top));
  const input = (node: number, reading: Reading) =>
    `${nodeName(t, layout, node)} ${readingName(t, reading)}`;
  return t(text.gateLabel, {
    gate: nodeName(t, layout, index),
    traits: traits.join(', '),
    left: input(gate.left, face.left),
    right: input(gate.right, face.right),
    output: readingName(t, face.output),
  });
}

/** A move of a finished solution, whose `faces` show the gate as it ended. */
export function moveName(
  t: Translate,
  layout: Layout,
  faces: readonly Face[],
  { node, kind }: Move,
) {
  const gate = nodeName(t, layout, node);
  if (kind === 'pin') return `${t(text.pinMove, { gate })} (${layout.spots[node]!.pinCost})`;
  return t(text.switchMove, { gate, type: typeName(t, faces[node]!.type as GateType) });
}

/** What a hint says where it sends the player back. */
export const goBackAdvice = (t: Translate, hint: Exclude<Hint, { kind: 'move' }>) =>
  hint.kind === 'undo' ? t(text.hintUndo, { count: hint.count }) : t(text.hintReset);
