import { handoverText as text } from '../../languages/builder-text.js';
import type { Phrase } from '../../languages/phrase.js';
import type { BuiltFiles } from '../activity.js';
import { fileName } from '../exports/file-name.js';
import { singlePage } from '../exports/page.js';
import { scormPackage } from '../exports/scorm-package.js';
import { activity, problem, say } from '../store.js';
import { Download } from './handover.js';

function Instructions({ steps }: { steps: readonly Phrase[] }) {
  return (
    <ol>
      {steps.map((step) => (
        <li key={step.english}>{say(step)}</li>
      ))}
    </ol>
  );
}

export function ScormExport({ files }: { files: BuiltFiles }) {
  return (
    <>
      <Download
        label={text.downloadZip}
        file={fileName(activity.value, '-scorm.zip')}
        contents={() => scormPackage(activity.value, files)}
        disabled={problem.value !== null}
      />
      <Instructions steps={text.scormSteps} />
      <p class="help">
        {say(text.editLater)} {say(text.forgeable)}
      </p>
    </>
  );
}

export function PageExport({ files }: { files: BuiltFiles }) {
  return (
    <>
      <Download
        label={text.downloadPage}
        file={fileName(activity.value, '.html')}
        contents={() => singlePage(activity.value, files)}
        disabled={problem.value !== null}
      />
      <Instructions steps={text.fileSteps} />
      <p class="help">{say(text.editLater)}</p>
    </>
  );
}
