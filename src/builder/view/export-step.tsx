import { handoverText as text } from '../../languages/builder-text.js';
import type { BuiltFiles } from '../activity.js';
import { FORMATS } from '../draft.js';
import { change, draft, problem, say } from '../store.js';
import { Step, Tick } from './controls.js';
import { PageExport, ScormExport } from './file-exports.js';
import { REASON_ID } from './handover.js';
import { LinkExport, SnippetExport } from './hosted-exports.js';

const PANELS = {
  scorm: ScormExport,
  file: PageExport,
  moodle: SnippetExport,
  html: SnippetExport,
  link: LinkExport,
};

export function ExportStep({ files }: { files: BuiltFiles }) {
  const chosen = draft.value.format;
  const Panel = PANELS[chosen];
  return (
    <Step number={4} heading={say(text.heading)}>
      <div class="cards formats" role="radiogroup" aria-label={say(text.heading)}>
        {FORMATS.map((format) => (
          <Tick
            key={format}
            group="format"
            class="card"
            checked={format === chosen}
            onChange={() => change({ format })}
          >
            <span>
              <strong>{say(text.formats[format].name)}</strong>{' '}
              <small>{say(text.formats[format].summary)}</small>
            </span>
          </Tick>
        ))}
      </div>
      <div id={REASON_ID}>
        {problem.value && <p class="note bad">{say(text.notReady, { cause: problem.value })}</p>}
      </div>
      <Panel files={files} />
    </Step>
  );
}
