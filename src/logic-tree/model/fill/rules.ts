import { scaledOf } from '../../../core/run.js';
import type { Level } from '../level.js';
import { withHintCounted, type Answer, type LogicPlay } from '../play.js';
import { tablePoints } from '../points.js';
import { rowCount, truthTable } from '../tables/truth-table.js';
import type { TaskRules } from '../task-rules.js';

/** An empty row and a hinted one are neither right nor wrong. */
export type Verdict = 'right' | 'wrong' | 'empty' | 'hinted';

/** One for each row. */
export const answersOf = ({ answers }: LogicPlay, { nodes }: Level): Answer[] =>
  Array.from({ length: rowCount(nodes) }, (_, row) => answers[row] ?? null);

export function verdictsOf(play: LogicPlay, level: Level): Verdict[] {
  const outputs = truthTable(level);
  return answersOf(play, level).map((answer, row) => {
    if (typeof answer !== 'boolean') return answer ?? 'empty';
    return answer === (outputs[row] === '1') ? 'right' : 'wrong';
  });
}

export const countOf = (verdicts: readonly Verdict[], wanted: Verdict) =>
  verdicts.filter((verdict) => verdict === wanted).length;

/** The row that a hint fills in: the first empty one from `chosen` on, or else an answered one. */
export function rowToHint(answers: readonly Answer[], chosen: number): number | undefined {
  const rows = answers.map((_, step) => (chosen + step) % answers.length);
  return rows.find((row) => answers[row] === null) ?? rows.find((row) => answers[row] !== 'hinted');
}

function write(play: LogicPlay, level: Level, row: number, answer: Answer): LogicPlay {
  const answers = answersOf(play, level);
  const present = answers[row];
  if (present === undefined || present === 'hinted' || present === answer) return play;
  answers[row] = answer;
  return { ...(answer === 'hinted' ? withHintCounted(play) : play), answers };
}

export const fillRules: TaskRules = {
  act(play, action, { level }) {
    switch (action.kind) {
      case 'answer':
        return write(play, level, action.row, action.value);
      case 'hint-row':
        return write(play, level, action.row, 'hinted');
      case 'check':
        return { ...play, end: 'checked' };
      default:
        return play;
    }
  },

  resultOf(play, { level }) {
    const verdicts = verdictsOf(play, level);
    const earned = Math.max(0, countOf(verdicts, 'right') - countOf(verdicts, 'wrong'));
    const grade = { earned, outOf: verdicts.length };
    return { grade, points: Math.round(tablePoints(level.nodes) * scaledOf(grade)) };
  },

  tallyOf: (play, { level }) => ({
    achieved: play.end === 'checked' ? countOf(verdictsOf(play, level), 'right') : 0,
    target: rowCount(level.nodes),
  }),

  // A checked table can grade 0 too, so the grade doesn't tell a skip as it does in other tasks.
  details: ({ achieved, target, skipped }) => ({
    rows: target,
    rowsRight: achieved,
    ...(skipped && { skipped }),
  }),

  isSound: ({ end, trail, answers }, { level }) =>
    end !== 'won' && trail.length === 0 && answers.length <= rowCount(level.nodes),
};
