import { useEffect, useState } from 'preact/hooks';
import { pageText as text } from '../../languages/builder-text.js';
import { openChosenFile, openPastedText } from '../intake.js';
import { say } from '../store.js';

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

function onPaste(event: ClipboardEvent) {
  // A link pasted in a one-line field is meant as that field's value.
  if (event.composedPath()[0] instanceof HTMLInputElement) return;
  if (openPastedText(event.clipboardData?.getData('text/plain') ?? '')) event.preventDefault();
}

/** Makes the whole page take a dropped file, or a pasted snippet. */
export function DropZone() {
  // Entering a child element comes before leaving its parent, so the two are counted.
  const [depth, setDepth] = useState(0);

  useEffect(() => {
    const listeners = new AbortController();
    const onDrag = (
      type: `drag${'enter' | 'over' | 'leave'}` | 'drop',
      act?: (file?: File) => void,
    ) =>
      window.addEventListener(
        type,
        (event) => {
          if (!carriesFiles(event)) return;
          // Otherwise the browser would leave this page to show the file.
          event.preventDefault();
          act?.(event.dataTransfer?.files[0]);
        },
        listeners,
      );
    onDrag('dragenter', () => setDepth((entered) => entered + 1));
    onDrag('dragleave', () => setDepth((entered) => Math.max(0, entered - 1)));
    onDrag('dragover');
    onDrag('drop', (file) => {
      setDepth(0);
      if (file) void openChosenFile(file);
    });
    window.addEventListener('paste', onPaste, { signal: listeners.signal, capture: true });
    return () => listeners.abort();
  }, []);

  return depth > 0 ? <p class="drop-zone">{say(text.dropHere)}</p> : null;
}
