import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { reportText as text } from '../../../languages/builder-text.js';
import { language, say } from '../../store.js';
import { save } from '../../view/handover.js';
import type { CsvSource } from '../csv.js';
import { counted, download, figures, material } from '../store.js';

/** As many words or levels as fit across a printed page. */
export const BLOCK_SIZE = 25;

export const percent = (share: number) =>
  share.toLocaleString(language.value, { style: 'percent' });

export const Bar = ({ share, look }: { share: number; look: 'missed' | 'earned' }) => (
  <span class={`report-bar ${look}`}>
    <span style={{ inlineSize: `${100 * share}%` }} />
  </span>
);

interface SectionProps<Item> {
  about: 'words' | 'levels' | 'students';
  help: string;
  csv: (source: CsvSource) => string;
  items: readonly Item[];
  /** Draws the items that are on show. */
  children: (shown: readonly Item[]) => ComponentChildren;
  after?: ComponentChildren;
}

/** A part of the report, which shows its hardest items and more on request, and saves them all. */
export function Section<Item>({ about, help, csv, items, children, after }: SectionProps<Item>) {
  const id = useId();
  const heading = say<string>(text[about]);
  const tally = useRef<HTMLSpanElement>(null);
  const [limit, setLimit] = useState(BLOCK_SIZE);
  const shown = items.slice(0, limit);

  function saveCsv() {
    const source = { figures: figures.value!, material: material.value, language: language.value };
    const stem = download.value!.file.replace(/\.\w+$/, '');
    const name = `${stem} - ${heading} - ${say(text.counted[counted.value])}.csv`;
    save(name, csv(source));
  }
  function showMore() {
    // The button is about to go, and focus must not go with it.
    if (limit + BLOCK_SIZE >= items.length) tally.current!.focus();
    setLimit(limit + BLOCK_SIZE);
  }
  return (
    <section class="step" aria-labelledby={id}>
      <div class="report-heading">
        <div>
          <h2 id={id}>{heading}</h2>
          <p class="help">{help}</p>
        </div>
        <button type="button" onClick={saveCsv}>
          {say<string>(text.save[about])}
        </button>
      </div>
      {children(shown)}
      {items.length > BLOCK_SIZE && (
        <p class="row">
          <span ref={tally} class="help" role="status" tabIndex={-1}>
            {say(text.showing, { shown: shown.length, count: items.length })}
          </span>
          {shown.length < items.length && (
            <button type="button" aria-describedby={id} onClick={showMore}>
              {say(text.showMore)}
            </button>
          )}
        </p>
      )}
      {after}
    </section>
  );
}
