/** The rules written again, plainly and apart from src/, for tests to judge the real ones by. */

export const gateIndexes = (nodes) =>
  nodes.flatMap((node, index) => (node.type === 'source' ? [] : [index]));

export function valueOf(nodes, index = 0) {
  const node = nodes[index];
  if (node.type === 'source') return node.on;
  const inputs = [valueOf(nodes, node.left), valueOf(nodes, node.right)];
  const value = node.type === 'and' ? inputs.every(Boolean) : inputs.some(Boolean);
  return node.not ? !value : value;
}

/** The gates at and beneath a node. */
export function gatesUnder(nodes, index) {
  const node = nodes[index];
  if (node.type === 'source') return [];
  return [index, ...gatesUnder(nodes, node.left), ...gatesUnder(nodes, node.right)];
}

export function depthOf(nodes, index = 0) {
  const node = nodes[index];
  if (node.type === 'source') return 1;
  return 1 + Math.max(depthOf(nodes, node.left), depthOf(nodes, node.right));
}

export const costOf = (nodes, moves) =>
  moves.reduce(
    (sum, { node, kind }) => sum + (kind === 'pin' ? gatesUnder(nodes, node).length : 1),
    0,
  );

export function after(nodes, moves) {
  const board = nodes.map((node) => ({ ...node }));
  for (const { node, kind } of moves) {
    if (kind === 'pin') board[node].not = !board[node].not;
    else board[node].type = board[node].type === 'and' ? 'or' : 'and';
  }
  return board;
}

const subsets = (items) =>
  items.reduce((all, item) => [...all, ...all.map((subset) => [...subset, item])], [[]]);

/** The least cost of winning, by trying every set of moves, or `null`. */
export function bruteForce({ nodes, pins }) {
  const gates = gateIndexes(nodes);
  const pinSets = subsets(gates.map((node) => ({ node, kind: 'pin' })));
  const switches = gates.filter((node) => nodes[node].switchable);
  let least = null;
  for (const switched of subsets(switches.map((node) => ({ node, kind: 'switch' })))) {
    for (const pinned of pinSets.filter((set) => set.length <= pins)) {
      const moves = [...switched, ...pinned];
      if (valueOf(after(nodes, moves))) least = Math.min(least ?? Infinity, costOf(nodes, moves));
    }
  }
  return least;
}
