import { gateOutput, isGateType, otherType } from './gate-types.js';
import type { Gate, LevelNode, Move, Source } from './level.js';

export type Circuit = readonly LevelNode[];

export const isGate = (node: LevelNode | undefined): node is Gate =>
  node !== undefined && node.type !== 'source';

export const towerOutput = ({ on, not }: Source) => (not ? !on : on);

/** For circuits that a program hands to the engine, which no reader has checked. */
export function checkGateTypes(nodes: Circuit) {
  const unknown = nodes.find(({ type }) => type !== 'source' && !isGateType(type));
  if (unknown) throw new RangeError(`There is no type of gate called ${unknown.type}.`);
}

/** Node indexes row by row from the top. No recursion, so any depth works. */
export function topDown(nodes: Circuit): number[] {
  const order = [0];
  for (const index of order) {
    const node = nodes[index];
    if (isGate(node)) order.push(node.left, node.right);
    if (!node || order.length > nodes.length) throw new RangeError('The circuit is not a tree.');
  }
  return order;
}

export const gatesTopDown = (nodes: Circuit) =>
  topDown(nodes).filter((index) => isGate(nodes[index]));

/** Works out one value for each node, from the sources up. */
export function fold<Value>(
  nodes: Circuit,
  ofSource: (output: boolean, index: number) => Value,
  ofGate: (gate: Gate, left: Value, right: Value, index: number) => Value,
): Value[] {
  const values = new Array<Value>(nodes.length);
  for (const index of topDown(nodes).reverse()) {
    const node = nodes[index]!;
    values[index] = isGate(node)
      ? ofGate(node, values[node.left]!, values[node.right]!, index)
      : ofSource(towerOutput(node), index);
  }
  return values;
}

export const outputs = (nodes: Circuit) =>
  fold(
    nodes,
    (output) => output,
    (gate, left, right) => gateOutput(gate.type, !!gate.not, left, right),
  );

export const isLit = (nodes: Circuit) => outputs(nodes)[0]!;

/** A pin costs one move for its gate and one for every gate beneath it. */
export const pinCosts = (nodes: Circuit) =>
  fold<number>(
    nodes,
    () => 0,
    (_, left, right) => 1 + left + right,
  );

/** Each node's parent; the top has none. */
export function parents(nodes: Circuit): (number | undefined)[] {
  const result = new Array<number | undefined>(nodes.length);
  nodes.forEach((node, index) => {
    if (isGate(node)) result[node.left] = result[node.right] = index;
  });
  return result;
}

/** The circuit after these moves. A pin on a fixed pin cancels it. Other nodes keep identity. */
export function applyMoves(nodes: Circuit, moves: readonly Move[]): LevelNode[] {
  const result = [...nodes];
  for (const { node, kind } of moves) {
    const gate = result[node] as Gate;
    result[node] =
      kind === 'pin' ? { ...gate, not: !gate.not } : { ...gate, type: otherType(gate.type) };
  }
  return result;
}
