import { entriesIn, readEntry } from './level-file.js';
import type { Task } from './level.js';

/** The tutorial's steps, task by task. A saved game holds a step's place, so new ones go last. */
export const LESSONS: readonly { task: Task; circuit: string }[] = [
  { task: 'light', circuit: '1 and? 0' },
  { task: 'light', circuit: '(1 or? 0) and (0 and? 1)' },
  { task: 'light', circuit: '(0 and? 0) and? (1 and? 0)' },
  { task: 'fill', circuit: 'A and B' },
  { task: 'match', circuit: 'A and? B = 0111' },
];

export const levelOfLesson = (lesson: number) => readEntry(entriesIn(LESSONS[lesson]!.circuit)[0]!);

export const firstLesson = (wanted: Task) => LESSONS.findIndex(({ task }) => task === wanted);

/** The next step about the same task, if there is one. */
export const lessonAfter = (lesson: number) =>
  LESSONS[lesson + 1]?.task === LESSONS[lesson]!.task ? lesson + 1 : null;
