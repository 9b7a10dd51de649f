import { applyMoves } from './circuit.js';
import type { Level, Move } from './level.js';
import { solveCircuit } from './solver.js';

export const HINT_COST = 2;

export const pinnedGates = (trail: readonly Move[]) =>
  trail.filter(({ kind }) => kind === 'pin').map(({ node }) => node);

function cheapestAfter(level: Level, trail: readonly Move[]) {
  const pinned = pinnedGates(trail);
  const pinsLeft = Math.max(0, level.pins - pinned.length);
  return solveCircuit(applyMoves(level.nodes, trail), pinsLeft, pinned);
}

/** The next move of a cheapest solution, or `undo` where going back, which is free, is cheaper. */
export function hintAfter(level: Level, trail: readonly Move[]): Move | 'undo' {
  const fromHere = cheapestAfter(level, trail);
  const isCheaper = (earlier: readonly Move[]) =>
    (cheapestAfter(level, earlier)?.cost ?? Infinity) < fromHere!.cost;
  return !fromHere || isCheaper(trail.slice(0, -1)) || isCheaper([]) ? 'undo' : fromHere.moves[0]!;
}
