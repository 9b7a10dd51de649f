import { hashText } from '../../core/hash.js';
import type { Outcome, Place, Rules } from '../../core/rules.js';
import { scaledOf } from '../../core/run.js';
import type { LevelDetails } from '../report.js';
import { applyMoves, isGate, isLit, pinCosts } from './circuit.js';
import { HINT_COST, hintAfter } from './hint.js';
import { MAX_PINS, type Level, type Move } from './level.js';
import { IDEAS, pinnedGates, type Idea, type LogicAction, type LogicPlay } from './play.js';
import { boardPoints, pinsEarned } from './points.js';
import { LESSONS, puzzleFinder, type LogicSettings, type Puzzle } from './puzzles.js';
import { solveCircuit } from './solver.js';
import { format } from './stored.js';

export interface LogicRules extends Rules<LogicPlay, LogicAction> {
  readonly hints: boolean;
  puzzleOf(play: LogicPlay, place: Place): Puzzle;
  /** Whether the level just finished adds to the player's hand. */
  earnsPin(play: LogicPlay, place: Place): boolean;
}

const UNTOUCHED = { trail: [], moves: 0, hinted: false, end: null };

/** The pins that the player can still place in this level. */
export const pinsHeld = (play: LogicPlay, { level, fixedHand }: Puzzle) =>
  (fixedHand ? level.pins : Math.max(play.hand, level.pins)) - pinnedGates(play.trail).length;

export const needsPin = ({ cheapest }: Puzzle) => cheapest.moves.some(({ kind }) => kind === 'pin');

/** A hint uses no pin beyond the level's own. */
export const hintFor = ({ level }: Puzzle, trail: readonly Move[]) =>
  hintAfter((moves) => {
    const pinned = pinnedGates(moves);
    const pinsLeft = Math.max(0, level.pins - pinned.length);
    return solveCircuit(applyMoves(level.nodes, moves), pinsLeft, pinned);
  }, trail);

/** The ideas that this level brings and no earlier one did. */
export function newIdeas(play: LogicPlay, puzzle: Puzzle): Idea[] {
  const gates = puzzle.level.nodes.filter(isGate);
  const present = {
    not: gates.some((gate) => gate.not),
    hidden: gates.some((gate) => gate.hidden),
    pins: pinsHeld({ ...play, trail: [] }, puzzle) > 0,
    'pin-needed': needsPin(puzzle),
  };
  return IDEAS.filter((idea) => present[idea] && !play.known.includes(idea));
}

export function canMake({ node, kind }: Move, play: LogicPlay, puzzle: Puzzle): boolean {
  const gate = puzzle.level.nodes[node];
  if (!isGate(gate)) return false;
  if (kind === 'switch') return !!gate.switchable;
  return pinsHeld(play, puzzle) > 0 && !pinnedGates(play.trail).includes(node);
}

/** How a finished level went. The tutorial shows this too, but never reports it. */
export function resultOf(play: LogicPlay, { level, cheapest }: Puzzle): Outcome {
  if (play.end !== 'won') return { grade: { earned: 0, outOf: 1 }, points: 0 };
  const grade = { earned: cheapest.cost, outOf: play.moves };
  const full = boardPoints(applyMoves(level.nodes, play.trail));
  return { grade, points: Math.round(full * scaledOf(grade)) };
}

export function logicRules(settings: LogicSettings, ownLevels: Level[] | null): LogicRules {
  const findPuzzle = puzzleFinder(settings, ownLevels);
  const puzzleOf = (play: LogicPlay, place: Place) => findPuzzle(place, play.lesson);
  const mostPins = settings.features.includes('pins') ? MAX_PINS : 0;
  const { nodes, growth, features, hints } = settings;
  const circuits = ownLevels?.map((level) => [level.pins, level.nodes]);

  function finish(play: LogicPlay, end: LogicPlay['end'], puzzle: Puzzle): LogicPlay {
    if (play.lesson !== null) return { ...play, end };
    const known = [...play.known, ...newIdeas(play, puzzle)];
    return { ...play, end, known, last: { moves: play.moves, par: puzzle.cheapest.cost } };
  }

  function makeMove(play: LogicPlay, move: Move, puzzle: Puzzle): LogicPlay {
    if (!canMake(move, play, puzzle)) return play;
    const { nodes } = puzzle.level;
    const cost = move.kind === 'pin' ? pinCosts(nodes)[move.node]! : 1;
    const moved = {
      ...play,
      trail: [...play.trail, move],
      moves: play.moves + cost,
      hinted: false,
    };
    return isLit(applyMoves(nodes, moved.trail)) ? finish(moved, 'won', puzzle) : moved;
  }

  const toLesson = (play: LogicPlay, lesson: number): LogicPlay => ({
    ...play,
    ...UNTOUCHED,
    lesson: lesson < LESSONS ? lesson : null,
  });

  /** The hand for the level after a finished one. Pins are spent only by winning with them. */
  function handAfter(play: LogicPlay, finished: Place): number {
    const puzzle = puzzleOf(play, finished);
    if (puzzle.fixedHand) return play.hand;
    const kept = pinsHeld(play.end === 'won' ? play : { ...play, trail: [] }, puzzle);
    return Math.min(mostPins, kept + pinsEarned(play.pointsRewarded, finished.points));
  }

  return {
    fingerprint: hashText(JSON.stringify([nodes, growth, features, circuits])),
    format,
    hints,
    puzzleOf,
    earnsPin: (play, place) =>
      handAfter(play, place) > handAfter(play, { ...place, points: play.pointsRewarded }),

    begin: (_place, _lang, previous) => ({
      ...UNTOUCHED,
      lesson: settings.tutorial && (!previous || previous.lesson !== null) ? 0 : null,
      hand: Math.min(mostPins, 1),
      pointsRewarded: 0,
      known: previous?.known ?? [],
      last: null,
    }),

    advance: (play, place) => ({
      ...play,
      ...UNTOUCHED,
      hand: handAfter(play, { ...place, stage: place.stage - 1 }),
      pointsRewarded: place.points,
    }),

    replay: (play) => ({ ...play, ...UNTOUCHED, hand: Math.min(mostPins, play.hand) }),

    act(play, action, place) {
      const { lesson, trail } = play;
      if (lesson !== null && action.kind === 'skip') return toLesson(play, LESSONS);
      if (action.kind === 'next-lesson') {
        return lesson !== null && play.end ? toLesson(play, lesson + 1) : play;
      }
      if (play.end) return play;
      switch (action.kind) {
        case 'switch':
        case 'pin':
          return makeMove(play, action, puzzleOf(play, place));
        case 'undo':
        case 'reset': {
          if (trail.length === 0) return play;
          const kept = action.kind === 'undo' ? trail.slice(0, -1) : [];
          // A long trail is saved without its cancelled moves, and stepping back along it can light the top.
          const isWin = isLit(applyMoves(puzzleOf(play, place).level.nodes, kept));
          // A hint to go back stays paid for until it has named a move.
          const hinted = play.hinted && hintFor(puzzleOf(play, place), trail).kind !== 'move';
          return { ...play, trail: isWin ? [] : kept, hinted };
        }
        case 'hint':
          if (!hints || play.hinted) return play;
          return { ...play, hinted: true, moves: play.moves + HINT_COST };
        case 'skip':
          return finish(play, 'skipped', puzzleOf(play, place));
      }
    },

    outcome: (play, place) =>
      play.end && play.lesson === null ? resultOf(play, puzzleOf(play, place)) : null,

    isUntimed: (play) => play.lesson !== null,

    details: (play): LevelDetails => ({ ...play.last }),

    isSound(play, place) {
      if (play.lesson !== null && play.lesson >= LESSONS) return false;
      const puzzle = puzzleOf(play, place);
      const isLegal = (move: Move, step: number) =>
        canMake(move, { ...play, trail: play.trail.slice(0, step) }, puzzle);
      return (
        play.trail.every(isLegal) &&
        play.moves >= play.trail.length &&
        isLit(applyMoves(puzzle.level.nodes, play.trail)) === (play.end === 'won')
      );
    },
  };
}
