import { useMemo } from 'preact/hooks';
import { handoverText as text } from '../../languages/builder-text.js';
import type { BuiltFiles } from '../activity.js';
import { hostedAddress, PLAY_FILE, SCRIPT_FILE } from '../exports/addresses.js';
import { frameSnippet, placeholderSnippet, playLink, tagSnippet } from '../exports/snippets.js';
import { randomCode } from '../random-code.js';
import { activity, change, draft, problem, say } from '../store.js';
import { Labelled } from './controls.js';
import { Copy, Download } from './handover.js';

function AddressField({
  name,
  usable,
}: {
  name: 'scriptAddress' | 'playAddress';
  usable: boolean;
}) {
  return (
    <Labelled
      label={say(text[name])}
      help={draft.value[name].trim() ? undefined : say(text.addressHelp)}
      error={usable ? undefined : say(text.badAddress)}
    >
      {(ties) => (
        <input
          {...ties}
          type="text"
          inputMode="url"
          autocomplete="off"
          spellcheck={false}
          placeholder="https://…"
          value={draft.value[name]}
          onInput={(event) => change({ [name]: event.currentTarget.value })}
        />
      )}
    </Labelled>
  );
}

export function SnippetExport({ files }: { files: BuiltFiles }) {
  const forEditor = draft.value.format === 'moodle';
  const address = hostedAddress(draft.value.scriptAddress, SCRIPT_FILE);
  // Each game on a page keeps its progress under its id, so every new snippet gets another.
  const id = useMemo(() => `game${randomCode()}`, [activity.value]);
  const snippet = forEditor ? placeholderSnippet : tagSnippet;
  const code = address && !problem.value ? snippet(activity.value, address, id) : null;
  return (
    <ol>
      <li>
        <div class="stack">
          <p>
            {say(text.hostScript)} {forEditor && say(text.hostInMoodle)}
          </p>
          <Download file={SCRIPT_FILE} contents={() => files.gameScript} />
          <AddressField name="scriptAddress" usable={address !== null} />
        </div>
      </li>
      <li>
        <div class="stack">
          <p>{say(forEditor ? text.pasteInEditor : text.pasteInHtml)}</p>
          <Copy names={text.code} code={code} />
        </div>
      </li>
    </ol>
  );
}

export function LinkExport({ files }: { files: BuiltFiles }) {
  const address = hostedAddress(draft.value.playAddress, PLAY_FILE);
  const link = address && !problem.value ? playLink(activity.value, address) : null;
  const contentFile = link?.contentFile;
  return (
    <ol>
      <li>
        <div class="stack">
          <p>{say(text.hostPlayPage)}</p>
          <Download file={PLAY_FILE} contents={() => files.playPage} />
          <AddressField name="playAddress" usable={address !== null} />
        </div>
      </li>
      {contentFile && (
        <li>
          <div class="stack">
            <p>{say(text.hostContent)}</p>
            <Download file={contentFile.name} contents={() => contentFile.text} />
          </div>
        </li>
      )}
      <li>
        <div class="stack">
          <p>{say(text.shareLink)}</p>
          <Copy names={text.link} code={link?.address ?? null} rows={2} />
          <Copy names={text.code} code={link && frameSnippet(activity.value, link)} rows={3} />
        </div>
      </li>
    </ol>
  );
}
