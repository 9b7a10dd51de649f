import { hashText } from '../../core/hash.js';
import type { Outcome, Place, Rules } from '../../core/rules.js';
import type { LevelDetails } from '../report.js';
import { fillRules } from './fill/rules.js';
import { newIdeas } from './ideas.js';
import { firstLesson, lessonAfter, LESSONS } from './lessons.js';
import { MAX_PINS, taskOf, type Level, type Task } from './level.js';
import { lightRules } from './light/rules.js';
import { matchRules } from './match/rules.js';
import { pinsHeld } from './moves.js';
import type { LogicAction, LogicPlay } from './play.js';
import { pinsEarned } from './points.js';
import { puzzleFinder, tasksOf, type LogicSettings, type Puzzle } from './puzzles.js';
import { format } from './stored.js';
import type { TaskRules } from './task-rules.js';

export interface LogicRules extends Rules<LogicPlay, LogicAction> {
  readonly hints: boolean;
  /** Whether this level's answer is shown once it has ended. */
  showsSolution(play: LogicPlay): boolean;
  puzzleOf(play: LogicPlay, place: Place): Puzzle;
  /** Whether the level just finished adds to the player's hand. */
  earnsPin(play: LogicPlay, place: Place): boolean;
}

const TASK_RULES: Record<Task, TaskRules> = {
  light: lightRules,
  fill: fillRules,
  match: matchRules,
};

const rulesFor = ({ level }: Puzzle) => TASK_RULES[taskOf(level)];

const UNTOUCHED = { trail: [], moves: 0, answers: [], hinted: false, hints: 0, end: null };

/** How a finished level went. The tutorial shows this too, but never reports it. */
export const resultOf = (play: LogicPlay, puzzle: Puzzle): Outcome =>
  play.end === 'skipped'
    ? { grade: { earned: 0, outOf: 1 }, points: 0 }
    : rulesFor(puzzle).resultOf(play, puzzle);

/** What only table levels have is added only for them, so that saves of other games still fit. */
function fingerprintOf(settings: LogicSettings, ownLevels: Level[] | null) {
  const { nodes, growth, features, tasks, inputs } = settings;
  const circuits = ownLevels?.map((level) =>
    taskOf(level) === 'light' ? [level.pins, level.nodes] : [level.task, level.goal, level.nodes],
  );
  const tables = tasksOf(settings).some((task) => task !== 'light') ? [tasks, inputs] : [];
  return hashText(JSON.stringify([nodes, growth, features, circuits, ...tables]));
}

const withTaught = ({ taught }: LogicPlay, { level }: Puzzle) => [
  ...new Set([...taught, taskOf(level)]),
];

/** Keeps what the score and the later levels need of one that has just ended. */
function record(play: LogicPlay, puzzle: Puzzle, { stage }: Place): LogicPlay {
  return {
    ...play,
    taught: withTaught(play, puzzle),
    known: [...play.known, ...newIdeas(play, puzzle)],
    last: {
      ...rulesFor(puzzle).tallyOf(play, puzzle),
      task: taskOf(puzzle.level),
      skipped: play.end === 'skipped',
      stage,
      hints: play.hints,
    },
  };
}

/** Goes on to another step of the tutorial, or with `null` to the level that it came before. */
const toLesson = (play: LogicPlay, from: Puzzle, lesson: number | null): LogicPlay => ({
  ...play,
  ...UNTOUCHED,
  lesson,
  taught: lesson === null ? withTaught(play, from) : play.taught,
});

export function logicRules(settings: LogicSettings, ownLevels: Level[] | null): LogicRules {
  const { ownLevelAt, taskAt, puzzleAt } = puzzleFinder(settings, ownLevels);
  const puzzleOf = (play: LogicPlay, place: Place) => puzzleAt(place, play.lesson);
  const hasPins = settings.features.includes('pins') && tasksOf(settings).includes('light');
  const mostPins = hasPins ? MAX_PINS : 0;

  /** A stage's start, which is a task's tutorial where the player hasn't met that task. */
  function opening({ stage }: Place, taught: readonly Task[]) {
    const task = taskAt(stage);
    const lesson = settings.tutorial && !taught.includes(task) ? firstLesson(task) : null;
    return { ...UNTOUCHED, lesson, taught };
  }

  /** The hand for the level after a finished one. Pins are spent only by winning with them. */
  function handAfter(play: LogicPlay, finished: Place): number {
    const puzzle = puzzleOf(play, finished);
    if (puzzle.fixedHand) return play.hand;
    const kept =
      taskOf(puzzle.level) === 'light'
        ? pinsHeld(play.end === 'won' ? play : { ...play, trail: [] }, puzzle)
        : play.hand;
    return Math.min(mostPins, kept + pinsEarned(play.pointsRewarded, finished.points));
  }

  return {
    fingerprint: fingerprintOf(settings, ownLevels),
    format,
    hints: settings.hints,
    showsSolution: ({ lesson }) => settings.solutions || lesson !== null,
    puzzleOf,
    earnsPin: (play, place) =>
      handAfter(play, place) > handAfter(play, { ...place, points: play.pointsRewarded }),

    begin: (place, _lang, previous) => ({
      ...opening(place, previous?.taught ?? []),
      hand: Math.min(mostPins, 1),
      pointsRewarded: 0,
      known: previous?.known ?? [],
      last: null,
    }),

    advance: (play, place) => ({
      ...play,
      ...opening(place, play.taught),
      hand: handAfter(play, { ...place, stage: place.stage - 1 }),
      pointsRewarded: place.points,
    }),

    replay: (play, place) => ({
      ...play,
      ...opening(place, play.taught),
      hand: Math.min(mostPins, play.hand),
    }),

    act(play, action, place) {
      const { lesson } = play;
      const puzzle = puzzleOf(play, place);
      if (lesson !== null && action.kind === 'skip') return toLesson(play, puzzle, null);
      if (action.kind === 'next-lesson') {
        return lesson !== null && play.end ? toLesson(play, puzzle, lessonAfter(lesson)) : play;
      }
      const isHint = action.kind === 'hint' || action.kind === 'hint-row';
      if (play.end || (isHint && !settings.hints)) return play;
      const next: LogicPlay =
        action.kind === 'skip'
          ? { ...play, end: 'skipped' }
          : rulesFor(puzzle).act(play, action, puzzle);
      return next.end && lesson === null ? record(next, puzzle, place) : next;
    },

    outcome: (play, place) =>
      play.end && play.lesson === null ? resultOf(play, puzzleOf(play, place)) : null,

    isUntimed: (play) => play.lesson !== null,

    details({ last }): LevelDetails {
      if (!last) return {};
      const { task, stage, hints } = last;
      const title = stage && ownLevelAt(stage)?.title;
      return {
        ...(task !== 'light' && { task }),
        ...TASK_RULES[task].details(last),
        ...(hints !== null && { hints }),
        ...(title && { title }),
      };
    },

    isSound(play, place) {
      if (play.lesson !== null && play.lesson >= LESSONS.length) return false;
      const puzzle = puzzleOf(play, place);
      return rulesFor(puzzle).isSound(play, puzzle);
    },
  };
}
