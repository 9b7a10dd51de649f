import { scaledOf } from '../../core/run.js';
import { applyMoves, isGate, pinCosts, type Circuit } from './circuit.js';
import { HINT_COST, type Hint } from './hint.js';
import { taskOf, type Level, type Move } from './level.js';
import { pinnedGates, withHintCounted, type LogicPlay } from './play.js';
import type { Puzzle } from './puzzles.js';
import type { TaskRules } from './task-rules.js';

/** The pins that the player can still place in this level. */
export function pinsHeld(play: LogicPlay, { level, fixedHand }: Puzzle): number {
  if (taskOf(level) !== 'light') return 0;
  const hand = fixedHand ? level.pins : Math.max(play.hand, level.pins);
  return hand - pinnedGates(play.trail).length;
}

export function canMake({ node, kind }: Move, play: LogicPlay, puzzle: Puzzle): boolean {
  const gate = puzzle.level.nodes[node];
  if (!isGate(gate)) return false;
  if (kind === 'switch') return !!gate.switchable;
  return pinsHeld(play, puzzle) > 0 && !pinnedGates(play.trail).includes(node);
}

/** What sets one task that is won by moves apart from another. */
interface Aim {
  isWon(board: Circuit, level: Level): boolean;
  hintFor(level: Level, trail: readonly Move[]): Hint;
  /** What a won board is worth at a full grade. */
  pointsFor(board: Circuit): number;
}

/** The rules of a task whose moves are counted against par. */
export function rulesOfMoves(aim: Aim): TaskRules {
  const wins = (level: Level, trail: readonly Move[]) =>
    aim.isWon(applyMoves(level.nodes, trail), level);

  function makeMove(play: LogicPlay, move: Move, puzzle: Puzzle): LogicPlay {
    if (!canMake(move, play, puzzle)) return play;
    const { level } = puzzle;
    const cost = move.kind === 'pin' ? pinCosts(level.nodes)[move.node]! : 1;
    const trail = [...play.trail, move];
    const end = wins(level, trail) ? 'won' : null;
    return { ...play, trail, moves: play.moves + cost, hinted: false, end };
  }

  function goBack(play: LogicPlay, kept: readonly Move[], { level }: Puzzle): LogicPlay {
    if (play.trail.length === 0) return play;
    // A hint to go back stays paid for until it has named a move.
    const hinted = play.hinted && aim.hintFor(level, play.trail).kind !== 'move';
    // A long trail is saved without its cancelled moves, and stepping back along it can win.
    return { ...play, trail: wins(level, kept) ? [] : kept, hinted };
  }

  return {
    act(play, action, puzzle) {
      switch (action.kind) {
        case 'switch':
        case 'pin':
          return makeMove(play, action, puzzle);
        case 'undo':
          return goBack(play, play.trail.slice(0, -1), puzzle);
        case 'reset':
          return goBack(play, [], puzzle);
        case 'hint':
          if (play.hinted) return play;
          return { ...withHintCounted(play), hinted: true, moves: play.moves + HINT_COST };
        default:
          return play;
      }
    },

    resultOf({ moves, trail }, { level, cheapest }) {
      const grade = { earned: cheapest.cost, outOf: moves };
      const full = aim.pointsFor(applyMoves(level.nodes, trail));
      return { grade, points: Math.round(full * scaledOf(grade)) };
    },

    tallyOf: ({ moves }, { cheapest }) => ({ achieved: moves, target: cheapest.cost }),

    details: ({ achieved, target }) => ({ moves: achieved, par: target }),

    isSound(play, puzzle) {
      const isLegal = (move: Move, step: number) =>
        canMake(move, { ...play, trail: play.trail.slice(0, step) }, puzzle);
      return (
        play.end !== 'checked' &&
        play.trail.every(isLegal) &&
        play.moves >= play.trail.length &&
        wins(puzzle.level, play.trail) === (play.end === 'won')
      );
    },
  };
}
