import type { Score } from './contract.js';
import type { Grade, Place, Rules } from './rules.js';

/** What a run is played under: a game as the teacher set it up. */
export interface RunConfig<Play, Action> {
  readonly game: string;
  readonly rules: Rules<Play, Action>;
  readonly stages: number;
  readonly passMark: number;
}

export interface FinishedStage {
  readonly stage: number;
  readonly grade: Grade;
  readonly durationMs: number;
}

export interface Run<Play> {
  /** The seed of run 1. */
  readonly seed: string;
  readonly number: number;
  /** The player has pressed Start. */
  readonly started: boolean;
  readonly stage: number;
  readonly elapsedMs: number;
  /** Of the graded stages finished so far. */
  readonly grades: readonly Grade[];
  readonly points: number;
  readonly gameOver: boolean;
  readonly last: FinishedStage | null;
  readonly play: Play;
}

type Progress = Omit<Run<unknown>, 'play'>;

/** A sum of sixths can land a hair below the pass mark, which must not cost anybody a pass. */
const ROUNDING_SLACK = 1e-9;

export const scaledOf = ({ earned, outOf }: Grade) => Math.min(1, earned / outOf);

export const placeOf = ({ seed, number, stage, points, elapsedMs }: Progress): Place => ({
  seed: number === 1 ? seed : `${seed}#${number}`,
  stage,
  points,
  elapsedMs,
});

/** The current stage has ended, and its result is on show. */
export const isStageFinished = (run: Progress) => run.last?.stage === run.stage;

export const isCompleted = ({ stages }: { stages: number }, run: Progress) =>
  run.gameOver || run.grades.length >= stages;

/** The first run of a seed, or the one after `previous`. */
export function beginRun<Play, Action>(
  { rules }: RunConfig<Play, Action>,
  seed: string,
  lang: string,
  previous?: Run<Play>,
): Run<Play> {
  const progress: Progress = {
    seed,
    number: (previous?.number ?? 0) + 1,
    started: false,
    stage: 1,
    elapsedMs: 0,
    grades: [],
    points: 0,
    gameOver: false,
    last: null,
  };
  return { ...progress, play: rules.begin(placeOf(progress), lang, previous?.play) };
}

/** The language may have changed while the run waited on the menu. From here on it stays. */
export function startRun<Play, Action>(
  { rules }: RunConfig<Play, Action>,
  run: Run<Play>,
  lang: string,
): Run<Play> {
  if (run.started) return run;
  return { ...run, started: true, play: rules.begin(placeOf(run), lang, run.play) };
}

/** Applies a player's action, and records the stage's result if that ends it. */
export function applyAction<Play, Action>(
  { rules, stages }: RunConfig<Play, Action>,
  run: Run<Play>,
  action: Action,
): Run<Play> {
  const place = placeOf(run);
  const play = rules.act(run.play, action, place);
  if (play === run.play) return run;
  const outcome = isStageFinished(run) ? null : rules.outcome(play, place);
  if (!outcome) return { ...run, play };
  return {
    ...run,
    play,
    grades: run.stage <= stages ? [...run.grades, outcome.grade] : run.grades,
    points: run.points + outcome.points,
    gameOver: !!outcome.gameOver,
    last: { stage: run.stage, grade: outcome.grade, durationMs: run.elapsedMs },
  };
}

export function nextStage<Play, Action>(
  { rules }: RunConfig<Play, Action>,
  run: Run<Play>,
): Run<Play> {
  if (!isStageFinished(run) || run.gameOver) return run;
  const next = { ...run, stage: run.stage + 1, elapsedMs: 0 };
  return { ...next, play: rules.advance(run.play, placeOf(next)) };
}

/** The score of the last finished stage. */
export function scoreOf<Play, Action>(
  config: RunConfig<Play, Action>,
  run: Run<Play>,
): Score | null {
  if (!run.last) return null;
  const { game, rules, stages, passMark } = config;
  const total = run.grades.reduce((sum, grade) => sum + scaledOf(grade), 0);
  const scaled = total / stages;
  const completed = isCompleted(config, run);
  return {
    version: 1,
    game,
    seed: placeOf(run).seed,
    run: run.number,
    stage: run.last.stage,
    stages,
    graded: run.last.stage <= stages,
    stageScaled: scaledOf(run.last.grade),
    scaled,
    points: run.points,
    completed,
    passed: completed && scaled + ROUNDING_SLACK >= passMark / 100,
    durationMs: run.last.durationMs,
    ...rules.details(run.play),
  };
}
