import { handoverText as text } from '../../languages/builder-text.js';
import type { BuiltFiles } from '../activity.js';
import { setupOf } from '../draft.js';
import { scormPlayerAddress } from '../exports/addresses.js';
import { fileName } from '../exports/file-name.js';
import { singlePage } from '../exports/page.js';
import { scormPackage } from '../exports/scorm-package.js';
import { frameSnippet } from '../exports/snippets.js';
import { activity, changeSetup, draft, problem, say } from '../store.js';
import { AddressField, Copy, Download, Facts, Instruction, Instructions } from './handover.js';

const inMoodle = () => draft.value.place === 'moodle';

const ZipDownload = ({ files }: { files: BuiltFiles }) => (
  <Download
    label={text.downloadZip}
    file={fileName(activity.value, '-scorm.zip')}
    contents={() => scormPackage(activity.value, files)}
  />
);

export function ScormExport({ files }: { files: BuiltFiles }) {
  const moodleFacts = inMoodle() ? text.scormFacts : [];
  return (
    <>
      <ZipDownload files={files} />
      <Instructions steps={inMoodle() ? text.scormSteps : text.scormStepsElsewhere} />
      <Facts facts={[text.editLater, ...moodleFacts, text.forgeable]} />
    </>
  );
}

export function ScormInPageExport({ files }: { files: BuiltFiles }) {
  const written = setupOf(draft.value).activityLink ?? '';
  const player = scormPlayerAddress(written);
  const isReady = player.address && !problem.value;
  return (
    <>
      <ZipDownload files={files} />
      <Instructions steps={text.scormSteps}>
        <Instruction text={say(text.copyActivityLink)}>
          <AddressField
            label={say(text.activityLink)}
            written={written}
            problem={player.problem}
            onInput={(activityLink) => changeSetup({ activityLink })}
          />
        </Instruction>
        <Instruction text={say(text.pasteInMoodle)}>
          <Copy
            names={text.code}
            code={isReady ? frameSnippet(activity.value, player.address) : null}
            rows={3}
          />
        </Instruction>
      </Instructions>
      <Facts heading={text.limitsInPage} facts={text.scormInPageFacts} />
      <Facts facts={[text.editLater, ...text.scormFacts, text.forgeable]} />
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
      />
      <p>{say(inMoodle() ? text.fileInMoodle : text.fileElsewhere)}</p>
      <p class="help">{say(text.editLater)}</p>
    </>
  );
}
