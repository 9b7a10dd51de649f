import type { ComponentChildren } from 'preact';
import { reportText as text } from '../../../languages/builder-text.js';
import { say } from '../../store.js';
import { studentsCsv } from '../csv.js';
import type { Student } from '../download.js';
import type { Figures, LevelFigures, WordFigures } from '../figures.js';
import { levelName } from './levels.js';
import { BLOCK_SIZE, percent, Section } from './section.js';
import { Foreign } from './words.js';

type Item = WordFigures | LevelFigures;

/** Each has its own sign, and they differ in darkness, so that none needs its colour. */
const SIGNS = { right: '✓', missed: '✕', skipped: '✕', unasked: '·' };
type Mark = keyof typeof SIGNS;

const sign = (mark: Mark, name: string) => (
  <span role="img" aria-label={name}>
    {SIGNS[mark]}
  </span>
);

function cellFor(item: Item, student: Student, names: Record<Mark, string>) {
  const marked = (mark: Mark) => <td class={mark}>{sign(mark, names[mark])}</td>;
  const tried = item.tries.get(student);
  if (!tried) return marked('unasked');
  if ('word' in tried) return marked(tried.isRight ? 'right' : 'missed');
  if (tried.isSkipped) return marked('skipped');
  const look = tried.grade === 1 ? 'right' : tried.grade < 0.5 ? 'missed' : 'partly';
  return <td class={`graded ${look}`}>{Math.round(100 * tried.grade)}</td>;
}

interface GridProps {
  items: readonly Item[];
  /** The place of the first item among all, from 1. */
  from: number;
  students: readonly Student[];
  nameOf: (student: Student) => ComponentChildren;
  names: Record<Mark, string>;
}

function Grid({ items, from, students, nameOf, names }: GridProps) {
  const label = say(text.gridOf, { from, to: from + items.length - 1 });
  return (
    <div class="report-scroller" role="region" aria-label={label} tabIndex={0}>
      <table class="report-grid">
        <thead>
          <tr>
            <th scope="col">{say(text.columns.student)}</th>
            <th scope="col">{say(text.columns.grade)}</th>
            {items.map((item, index) => (
              <th key={index} scope="col" class="turned">
                <span>{'word' in item ? <Foreign>{item.word}</Foreign> : levelName(item)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {students.map((student, index) => (
            <tr key={index}>
              <th scope="row">{nameOf(student)}</th>
              <td class="grade">{student.grade === null ? '–' : percent(student.grade / 100)}</td>
              {items.map((item) => cellFor(item, student, names))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Names a student, and tells namesakes apart. */
function namer(students: readonly Student[]) {
  const counts = new Map<string, number>();
  for (const { name } of students) counts.set(name, (counts.get(name) ?? 0) + 1);
  return ({ name, identity }: Student) => (
    <bdi translate={false}>
      {name} {counts.get(name)! > 1 && <small>{identity}</small>}
    </bdi>
  );
}

export function Students({ figures }: { figures: Figures }) {
  const { words, levels, started, notStarted } = figures;
  const nameOf = namer([...started, ...notStarted]);
  const { right, missed, skipped, unasked } = text.marks;
  const names = {
    right: say(right),
    missed: say(missed),
    skipped: say(skipped),
    unasked: say(unasked),
  };
  const marks: Mark[] = words.length > 0 ? ['right', 'missed', 'unasked'] : ['skipped', 'unasked'];
  const absent = notStarted.length > 0 && (
    <div>
      <h3>{say(text.notStarted)}</h3>
      <p class="help">{say(text.notStartedHelp)}</p>
      <ul class="report-answers">
        {notStarted.map((student, index) => (
          <li key={index}>{nameOf(student)}</li>
        ))}
      </ul>
    </div>
  );
  return (
    <Section<Item>
      about="students"
      help={say(words.length > 0 ? text.studentsWordsHelp : text.studentsLevelsHelp)}
      csv={studentsCsv}
      items={[...words, ...levels]}
      after={absent}
    >
      {(shown) => (
        <>
          <p class="report-key" aria-hidden>
            {marks.map((mark) => (
              <span key={mark}>
                <span class={mark}>{SIGNS[mark]}</span> {names[mark]}
              </span>
            ))}
          </p>
          {Array.from({ length: Math.ceil(shown.length / BLOCK_SIZE) }, (_, block) => (
            <Grid
              key={block}
              items={shown.slice(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE)}
              from={block * BLOCK_SIZE + 1}
              students={started}
              nameOf={nameOf}
              names={names}
            />
          ))}
        </>
      )}
    </Section>
  );
}
