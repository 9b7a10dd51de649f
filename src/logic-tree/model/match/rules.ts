import { applyMoves } from '../circuit.js';
import { hintAfter, type Hint } from '../hint.js';
import type { Level, Move } from '../level.js';
import { rulesOfMoves } from '../moves.js';
import { tablePoints } from '../points.js';
import { nextSwitch, solveMatch } from '../tables/match-solver.js';
import { truthTable } from '../tables/truth-table.js';

export function matchHint({ nodes, goal }: Level, trail: readonly Move[]): Hint {
  const hint = hintAfter((moves) => solveMatch(applyMoves(nodes, moves), goal!), trail);
  return hint.kind === 'move' ? { ...hint, ...nextSwitch(applyMoves(nodes, trail), goal!) } : hint;
}

export const matchRules = rulesOfMoves({
  isWon: (nodes, { goal }) => truthTable({ nodes }) === goal,
  hintFor: matchHint,
  pointsFor: tablePoints,
});
