import { useEffect, useRef } from 'preact/hooks';
import { pageText as text } from '../../languages/builder-text.js';
import { message } from '../../languages/phrase.js';
import { bringBack, notice, say, sayMessage, shelf, undo, type Offer } from '../store.js';
import { focusEditor } from './controls.js';

/** The editor may be another one by then, so focus waits until the page is drawn. */
const focusEditorSoon = () => requestAnimationFrame(focusEditor);

export function Notice() {
  const box = useRef<HTMLDivElement>(null);
  const shown = notice.value;
  // A file can be dropped anywhere on a long page.
  useEffect(() => {
    if (shown) box.current?.scrollIntoView({ block: 'nearest' });
  }, [shown]);

  const before = shown?.before;
  const offers: Offer[] = before
    ? [{ label: message(text.undo), take: () => undo(before) }]
    : (shown?.offers ?? []);
  const look = shown?.failed ? 'note bad' : before ? 'note good' : 'note';
  return (
    <div ref={box} role="status">
      {shown && (
        <div class={look}>
          <span>{sayMessage(shown.report)}</span>
          {offers.length > 0 && (
            <span class="row">
              {offers.map((offer) => (
                <button
                  key={offer.label.phrase.english}
                  type="button"
                  onClick={({ detail: clicks }) => {
                    // The notice can appear under the second click of a double click.
                    if (clicks > 1) return;
                    offer.take();
                    focusEditorSoon();
                  }}
                >
                  {sayMessage(offer.label)}
                </button>
              ))}
            </span>
          )}
        </div>
      )}
    </div>
  );
}

/** The ways back to something made before. */
export function WaysBack() {
  return (
    <div>
      <p class="help">{say(text.pasteBack)}</p>
      {shelf.value.length > 0 && (
        <button
          type="button"
          class="link"
          onClick={() => {
            bringBack();
            focusEditorSoon();
          }}
        >
          {say(text.bringBack)}
        </button>
      )}
    </div>
  );
}
