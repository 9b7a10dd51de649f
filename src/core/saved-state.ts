import {
  check,
  flag,
  list,
  optional,
  pack,
  record,
  text,
  unpack,
  whole,
  type Codec,
} from './codec.js';
import { hashText } from './hash.js';
import { MAX_SEED_LENGTH, MAX_STAGES } from './options.js';
import type { Grade } from './rules.js';
import { isStageFinished, placeOf, type Course, type FinishedStage, type Run } from './run.js';

// The format is `tg<version>.<game>.<packed run>.<checksum>`. The codecs here and in each game are
// version 1: a change to one of them needs a new version, and a reader for the old.
const VERSION = 'tg1';

export const MAX_STATE_LENGTH = 4096;

export interface Saved<Play> {
  fingerprint: number;
  stages: number;
  run: Run<Play>;
}

const grade = record<Grade>({ earned: whole(), outOf: whole() });

const savedCodec = <Play>(play: Codec<Play>) =>
  record<Saved<Play>>({
    fingerprint: whole(),
    stages: whole(MAX_STAGES),
    run: record<Run<Play>>({
      seed: text(MAX_SEED_LENGTH),
      number: whole(),
      started: flag,
      stage: whole(),
      elapsedMs: whole(),
      grades: list(grade, MAX_STAGES),
      points: whole(),
      gameOver: flag,
      last: optional(record<FinishedStage>({ stage: whole(), grade, durationMs: whole() })),
      play,
    }),
  });

const checksum = (body: string) => hashText(body).toString(36);

export function saveRun<Play, Action>(
  { game, rules, stages }: Course<Play, Action>,
  run: Run<Play>,
) {
  const packed = pack(savedCodec(rules.codec), { fingerprint: rules.fingerprint, stages, run });
  const body = `${VERSION}.${game}.${packed}`;
  return `${body}.${checksum(body)}`;
}

export interface Restored<Play> {
  run: Run<Play>;
  /** The teacher changed the game since, so the stage in progress starts again. */
  changed: boolean;
}

/** The run in a state, or `null` if it is damaged, newer, or for another game or seed. */
export function restoreRun<Play, Action>(
  course: Course<Play, Action>,
  state: string,
  seed: string | null,
): Restored<Play> | null {
  try {
    check(state.length <= MAX_STATE_LENGTH);
    const [version, game, packed = '', sum] = state.trim().split('.');
    check(version === VERSION && game === course.game);
    check(sum === checksum(`${version}.${game}.${packed}`));
    const { fingerprint, stages, run } = unpack(savedCodec(course.rules.codec), packed);
    check(isConsistent(run, stages) && run.seed === (seed ?? run.seed));
    if (fingerprint !== course.rules.fingerprint || stages !== course.stages) {
      return { run: carryOver(course, run), changed: true };
    }
    check(course.rules.isSound(run.play, placeOf(run)));
    return { run, changed: false };
  } catch {
    return null;
  }
}

function isConsistent(run: Run<unknown>, stages: number): boolean {
  const finished = run.last?.stage ?? 0;
  const grades = run.last ? [...run.grades, run.last.grade] : run.grades;
  return (
    run.number > 0 &&
    run.stage > 0 &&
    (isStageFinished(run) || finished === run.stage - 1) &&
    run.grades.length === Math.min(finished, stages) &&
    grades.every(({ outOf }) => outOf > 0)
  );
}

/** Keeps the finished stages, and sets the player at the start of the first one that isn't. */
function carryOver<Play, Action>(
  { rules, stages }: Course<Play, Action>,
  run: Run<Play>,
): Run<Play> {
  const grades = run.grades.slice(0, stages);
  // Where more stages are graded now, endless ones that were played don't stand in for them.
  const finished = grades.length < stages ? grades.length : run.last!.stage;
  const last =
    run.last && run.last.stage !== finished
      ? { stage: finished, grade: grades.at(-1)!, durationMs: 0 }
      : run.last;
  const progress = { ...run, grades, last, stage: finished + 1, elapsedMs: 0 };
  return { ...progress, play: rules.replay(run.play, placeOf(progress)) };
}
