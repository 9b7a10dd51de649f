import type { Task } from '../../logic-tree/model/level.js';
import type { Download, Recorded, Student } from './download.js';
import { levelTriesIn, wordTriesIn, type LevelTry, type WordTry } from './tries.js';

export type Counted = 'first' | 'last';

export interface WordFigures {
  readonly word: string;
  /** The try that counts, of each student who was asked. */
  readonly tries: ReadonlyMap<Student, WordTry>;
  readonly missed: number;
  /** Commonest first, with `''` for no answer. */
  readonly wrongAnswers: readonly { typed: string; count: number }[];
}

export interface LevelFigures {
  readonly stage: number;
  readonly task: Task;
  readonly tries: ReadonlyMap<Student, LevelTry>;
  readonly meanGrade: number;
  readonly skipped: number;
  /** Means over those who didn't skip, if any didn't. */
  readonly effort: { count: number; outOf: number } | null;
}

export interface Figures {
  /** Those who have finished a stage or have a grade. */
  readonly started: readonly Student[];
  readonly notStarted: readonly Student[];
  readonly meanGrade: number | null;
  /** Hardest first. */
  readonly words: readonly WordFigures[];
  readonly levels: readonly LevelFigures[];
}

const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** For each word or level, each student's first or last try at it. */
function countedTries<Try>(
  students: readonly Student[],
  counted: Counted,
  triesIn: (recorded: Recorded) => Try[],
  keyOf: (one: Try) => string,
): Map<Student, Try>[] {
  const byKey = new Map<string, Map<Student, Try>>();
  for (const student of students) {
    for (const one of student.recorded.flatMap(triesIn)) {
      const key = keyOf(one);
      const tries = byKey.get(key) ?? byKey.set(key, new Map()).get(key)!;
      if (counted === 'last' || !tries.has(student)) tries.set(student, one);
    }
  }
  return [...byKey.values()];
}

function wordFigures(tries: Map<Student, WordTry>): WordFigures {
  const all = [...tries.values()];
  const misses = all.filter(({ isRight }) => !isRight);
  const counts = new Map<string, number>();
  for (const { typed } of misses) {
    if (typed !== null) counts.set(typed, (counts.get(typed) ?? 0) + 1);
  }
  const wrongAnswers = [...counts]
    .map(([typed, count]) => ({ typed, count }))
    .sort((one, other) => other.count - one.count);
  return { word: all[0]!.word, tries, missed: misses.length, wrongAnswers };
}

function levelFigures(tries: Map<Student, LevelTry>): LevelFigures {
  const all = [...tries.values()];
  const played = all.filter(({ isSkipped }) => !isSkipped);
  const meanOf = (field: 'count' | 'outOf') => mean(played.map((one) => one[field]));
  return {
    stage: all[0]!.stage,
    task: all[0]!.task,
    tries,
    meanGrade: mean(all.map(({ grade }) => grade)),
    skipped: all.length - played.length,
    effort: played.length > 0 ? { count: meanOf('count'), outOf: meanOf('outOf') } : null,
  };
}

export const shareMissed = ({ missed, tries }: WordFigures) => missed / tries.size;

const { compare } = new Intl.Collator(undefined, { numeric: true });

const hasStarted = ({ recorded, grade }: Student) => recorded.length > 0 || Boolean(grade);

export function figuresOf(
  download: Download,
  counted: Counted,
  commaWords: ReadonlySet<string> = new Set(),
): Figures {
  const students = [...download.students].sort((one, other) => compare(one.name, other.name));
  const started = students.filter(hasStarted);
  const grades = started.flatMap(({ grade }) => grade ?? []);
  const wordsIn = (recorded: Recorded) => wordTriesIn(recorded, commaWords);
  return {
    started,
    notStarted: students.filter((student) => !hasStarted(student)),
    meanGrade: grades.length > 0 ? mean(grades) : null,
    words: countedTries(started, counted, wordsIn, ({ word }) => word)
      .map(wordFigures)
      .sort(
        (one, other) =>
          shareMissed(other) - shareMissed(one) ||
          other.tries.size - one.tries.size ||
          compare(one.word, other.word),
      ),
    levels: countedTries(started, counted, levelTriesIn, ({ stage, task }) => `${stage} ${task}`)
      .map(levelFigures)
      .sort((one, other) => one.meanGrade - other.meanGrade || one.stage - other.stage),
  };
}
