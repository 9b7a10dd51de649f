import type { TextareaHTMLAttributes } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { contentText } from '../../store.js';
import { MAX_BOX_LENGTH } from '../../view/controls.js';

/** Far more than a word or a clue may have, and little enough to lay out at once. */
const MAX_CELL_LENGTH = 1500;
const PAUSE_MS = 400;

interface Props extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  text: string;
  onText: (text: string) => void;
}

/** A cell's text box, which grows with its text. A large list is settled only at a pause in typing. */
export function Cell({ text, onText, ...attributes }: Props) {
  const [unsent, setUnsent] = useState<string | null>(null);
  const send = useRef(() => {});
  send.current = () => {
    if (unsent !== null) onText(unsent);
    setUnsent(null);
  };
  useEffect(() => {
    if (unsent === null) return;
    const timer = setTimeout(() => send.current(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [unsent]);

  const value = unsent ?? text.slice(0, MAX_CELL_LENGTH);
  return (
    <div class="cell" data-text={value}>
      <textarea
        {...attributes}
        rows={1}
        dir="auto"
        translate={false}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={value}
        onInput={({ currentTarget: { value: written } }) =>
          unsent !== null || contentText.value.length > MAX_BOX_LENGTH
            ? setUnsent(written)
            : onText(written)
        }
        onBlur={() => send.current()}
      />
    </div>
  );
}
