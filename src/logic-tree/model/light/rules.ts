import { applyMoves, isLit } from '../circuit.js';
import { hintAfter } from '../hint.js';
import type { Level, Move } from '../level.js';
import { rulesOfMoves } from '../moves.js';
import { pinnedGates } from '../play.js';
import { boardPoints } from '../points.js';
import { solveCircuit } from '../solver.js';

/** It uses no pin beyond the level's own. */
export const lightHint = (level: Level, trail: readonly Move[]) =>
  hintAfter((moves) => {
    const pinned = pinnedGates(moves);
    const pinsLeft = Math.max(0, level.pins - pinned.length);
    return solveCircuit(applyMoves(level.nodes, moves), pinsLeft, pinned);
  }, trail);

export const lightRules = rulesOfMoves({
  isWon: isLit,
  hintFor: lightHint,
  pointsFor: boardPoints,
});
