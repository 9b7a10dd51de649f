import type { ComponentType } from 'preact';
import { handoverText as text } from '../../languages/builder-text.js';
import type { Phrase } from '../../languages/phrase.js';
import type { BuiltFiles } from '../activity.js';
import { firstFormat, formatsFor, isGraded, PLACES, type Format } from '../exports/routes.js';
import { change, draft, problem, say } from '../store.js';
import { Step, Tick } from './controls.js';
import css from './export-step.css?inline';
import { H5pExport, PageExport, ScormExport, ScormInPageExport } from './file-exports.js';
import { REASON_ID } from './handover.js';
import { LinkExport, SnippetExport } from './hosted-exports.js';

const PANELS: Record<Format, ComponentType<{ files: BuiltFiles }>> = {
  scorm: ScormExport,
  scormInPage: ScormInPageExport,
  h5p: H5pExport,
  file: PageExport,
  moodle: SnippetExport,
  html: SnippetExport,
  link: LinkExport,
};

interface QuestionProps<Answer extends string> {
  name: string;
  question: Phrase;
  answers: readonly Answer[];
  texts: Record<Answer, { name: Phrase; summary?: Phrase }>;
  chosen: Answer;
  onChoose: (answer: Answer) => void;
}

function Question<Answer extends string>(props: QuestionProps<Answer>) {
  const { name, question, answers, texts, chosen, onChoose } = props;
  return (
    <fieldset>
      <legend>{say(question)}</legend>
      <div class={`cards answers ${name}`}>
        {answers.map((answer) => (
          <Tick
            key={answer}
            group={name}
            class="card"
            checked={answer === chosen}
            onChange={() => onChoose(answer)}
          >
            <span data-answer={answer}>
              <strong>{say(texts[answer].name)}</strong>{' '}
              {texts[answer].summary && <small>{say(texts[answer].summary)}</small>}
            </span>
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}

/** Asks where the game goes and whether it is graded, and offers only what works there. */
export function ExportStep({ files }: { files: BuiltFiles }) {
  const { place, format } = draft.value;
  const graded = isGraded(place, format);
  const canGrade = formatsFor(place, true).length > 0;
  const formats = formatsFor(place, graded);
  const Panel = PANELS[format];
  return (
    <Step number={4} heading={say(text.heading)}>
      <style>{css}</style>
      <Question
        name="place"
        question={text.where}
        answers={PLACES}
        texts={text.places}
        chosen={place}
        onChoose={(next) => change({ place: next, format: firstFormat(next, graded || !canGrade) })}
      />
      {canGrade ? (
        <Question
          name="grading"
          question={text.whetherGraded}
          answers={['graded', 'ungraded']}
          texts={text.grading}
          chosen={graded ? 'graded' : 'ungraded'}
          onChoose={(answer) => change({ format: firstFormat(place, answer === 'graded') })}
        />
      ) : (
        <p class="help">{say(text.noGradebook)}</p>
      )}
      {formats.length > 1 && (
        <Question
          name="format"
          question={text.how}
          answers={formats}
          texts={text.formats}
          chosen={format}
          onChoose={(next) => change({ format: next })}
        />
      )}
      <div id={REASON_ID}>
        {problem.value && <p class="note bad">{say(text.notReady, { cause: problem.value })}</p>}
      </div>
      <div class="stack handover">
        <Panel files={files} />
      </div>
    </Step>
  );
}
