import { useRef, useState } from 'preact/hooks';
import { handoverText as text } from '../../languages/builder-text.js';
import type { Phrase } from '../../languages/phrase.js';
import { say } from '../store.js';
import { Labelled, MAX_BOX_LENGTH } from './controls.js';

/** The element that says why exports are disabled. */
export const REASON_ID = 'not-ready';
/** Time for a browser that first asks where to save. */
const KEEP_DOWNLOAD_MS = 10 * 60_000;

function save(name: string, contents: string | Uint8Array) {
  // With a text type, some browsers would add their own ending to the name.
  const blob = new Blob([contents as BlobPart], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

interface DownloadProps {
  file: string;
  contents: () => string | Uint8Array;
  /** A button with a label of its own is the panel's main action. */
  label?: Phrase<string>;
  disabled?: boolean;
}

export function Download({ file, contents, label, disabled }: DownloadProps) {
  const [saved, setSaved] = useState('');
  return (
    <div class="row">
      <button
        type="button"
        class={label && 'primary'}
        disabled={disabled}
        aria-describedby={disabled ? REASON_ID : undefined}
        onClick={() => {
          save(file, contents());
          setSaved(file);
        }}
      >
        {label ? say(label) : say(text.download, { file })}
      </button>
      <span role="status" class="help">
        {saved === file && !disabled && say(text.downloaded, { file })}
      </span>
    </div>
  );
}

interface CopyProps {
  names: { label: Phrase; copy: Phrase };
  /** `null` while there is nothing fit to copy. */
  code: string | null;
  rows?: number;
}

export function Copy({ names, code, rows = 4 }: CopyProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ code: string; said: Phrase } | null>(null);

  async function copy(copied: string) {
    try {
      await navigator.clipboard.writeText(copied);
      setOutcome({ code: copied, said: text.copied });
    } catch {
      // A page served without https has no clipboard.
      Object.assign(box.current!, { value: copied }).focus();
      box.current!.select();
      setOutcome({ code: copied, said: text.copyYourself });
    }
  }
  const mustCopyByHand = outcome?.code === code && outcome.said === text.copyYourself;
  const isCut = code !== null && code.length > MAX_BOX_LENGTH && !mustCopyByHand;
  const shown = isCut ? `${code.slice(0, 500)}…` : (code ?? '');
  return (
    <>
      <Labelled label={say(names.label)} help={isCut ? say(text.cutShort) : undefined}>
        {(ties) => <textarea {...ties} ref={box} class="code" rows={rows} readOnly value={shown} />}
      </Labelled>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={code === null}
          aria-describedby={code === null ? REASON_ID : undefined}
          onClick={() => void copy(code ?? '')}
        >
          {say(names.copy)}
        </button>
        <span role="status" class="help">
          {outcome?.code === code && say(outcome.said)}
        </span>
      </div>
    </>
  );
}
