import { checkLevel } from './level-file/json-level.js';
import { taskOf, type Level, type Task } from './level.js';
import tutorial from './tutorial.json';

const A = { type: 'source', on: false, name: 'A' } as const;
const B = { ...A, name: 'B' };

/** The tutorial's steps, task by task. A saved game holds a step's place, so new ones go last. */
export const LESSONS: readonly Level[] = [
  ...tutorial.levels.map((level) => checkLevel(level)),
  { task: 'fill', pins: 0, nodes: [{ type: 'and', left: 1, right: 2 }, A, B] },
  {
    task: 'match',
    goal: '0111',
    pins: 0,
    nodes: [{ type: 'and', left: 1, right: 2, switchable: true }, A, B],
  },
];

export const firstLesson = (task: Task) => LESSONS.findIndex((level) => taskOf(level) === task);

/** The next step about the same task, if there is one. */
export function lessonAfter(lesson: number): number | null {
  const next = LESSONS[lesson + 1];
  return next && taskOf(next) === taskOf(LESSONS[lesson]!) ? lesson + 1 : null;
}
