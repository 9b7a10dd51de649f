import { between, sample, type Random } from '../../../core/random.js';
import { gatesTopDown } from '../circuit.js';
import type { Gate, LevelNode } from '../level.js';

/** How many gates a shape has in all, with a fixed pin, and of type XOR. */
export interface GateCounts {
  gates: number;
  fixedPins: number;
  xors: number;
}

/**
 * A tree, numbered row by row, that already knows which gates are switchable, which have a fixed
 * pin and which are XOR. Other gate types and the sources are placeholders.
 */
export function drawShape(random: Random, { gates, fixedPins, xors }: GateCounts): LevelNode[] {
  const nodes = drawTree(random, gates);
  const indexes = gatesTopDown(nodes);
  // Only locked gates add up their inputs' costs, so a high par needs more of them.
  const [least, most] = gates > 48 ? [0.5, 0.6] : [0.6, 0.75];
  const switchable = between(random, Math.ceil(gates * least), Math.ceil(gates * most));
  for (const index of sample(random, indexes, switchable)) (nodes[index] as Gate).switchable = true;
  for (const index of sample(random, indexes, fixedPins)) (nodes[index] as Gate).not = true;
  const locked = indexes.filter((index) => !(nodes[index] as Gate).switchable);
  for (const index of sample(random, locked, xors)) (nodes[index] as Gate).type = 'xor';
  return nodes;
}

/** A tree of locked AND gates over towers that are off, numbered row by row. */
export function drawTree(random: Random, gates: number): LevelNode[] {
  // One row more than the fewest possible lets shapes vary, and still fits a phone.
  const fewestRows = 32 - Math.clz32(gates);
  const subtrees = [{ gates, rows: fewestRows + (gates > 15 ? 2 : 1) }];
  const nodes: LevelNode[] = [];
  for (const subtree of subtrees) {
    if (subtree.gates === 0) {
      nodes.push({ type: 'source', on: false });
      continue;
    }
    const [beneath, rows] = [subtree.gates - 1, subtree.rows - 1];
    const most = Math.min(beneath, (1 << rows) - 1);
    const left = between(random, beneath - most, most);
    nodes.push({ type: 'and', left: subtrees.length, right: subtrees.length + 1 });
    subtrees.push({ gates: left, rows }, { gates: beneath - left, rows });
  }
  return nodes;
}
