import { between, sample, type Random } from '../../../core/random.js';
import { gatesTopDown } from '../circuit.js';
import type { Gate, LevelNode } from '../level.js';

/**
 * A tree of `gates` gates, numbered row by row, that already knows which are switchable and which
 * have a fixed pin. Gate types and sources are placeholders.
 */
export function drawShape(random: Random, gates: number, fixedPins: number): LevelNode[] {
  const nodes = drawTree(random, gates);
  const indexes = gatesTopDown(nodes);
  // Only locked gates add up their inputs' costs, so a high par needs more of them.
  const [least, most] = gates > 48 ? [0.5, 0.6] : [0.6, 0.75];
  const switchable = between(random, Math.ceil(gates * least), Math.ceil(gates * most));
  for (const index of sample(random, indexes, switchable)) (nodes[index] as Gate).switchable = true;
  for (const index of sample(random, indexes, fixedPins)) (nodes[index] as Gate).not = true;
  return nodes;
}

function drawTree(random: Random, gates: number): LevelNode[] {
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
