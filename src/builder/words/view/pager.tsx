import { useState } from 'preact/hooks';
import { wordsText as text } from '../../../languages/builder-text.js';
import { say } from '../../store.js';
import { table } from '../list.js';
import { activate, activeRow, goTo, PAGE_ROWS, pageStart } from './cursor.js';

function Finder() {
  const [missing, setMissing] = useState('');
  function find(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    const written = event.currentTarget.value.trim();
    if (event.key !== 'Enter' || event.isComposing || !written) return;
    event.preventDefault();
    const wanted = written.normalize().toLowerCase();
    const { rows } = table.value;
    const holdsIt = (at: number) =>
      rows[at]!.cells.some((cell) => cell.toLowerCase().includes(wanted));
    const later = rows.findIndex((_, at) => at > activeRow.value && holdsIt(at));
    const index = later < 0 ? rows.findIndex((_, at) => holdsIt(at)) : later;
    setMissing(index < 0 ? written : '');
    if (index >= 0) goTo(index);
  }
  return (
    <>
      <input
        type="text"
        enterKeyHint="search"
        autocomplete="off"
        aria-label={say(text.pages.find)}
        placeholder={say(text.pages.find)}
        onKeyDown={find}
      />
      <div role="status">
        {missing && <p class="help">{say(text.pages.notFound, { text: missing })}</p>}
      </div>
    </>
  );
}

export function Pager() {
  const count = table.value.rows.length;
  if (count <= PAGE_ROWS) return null;
  const start = pageStart.value;
  const end = Math.min(start + PAGE_ROWS, count);
  // Going round at the ends leaves no button to disable under the focus.
  const turnTo = (index: number) => () => activate(index);
  return (
    <div class="row pager">
      <button
        type="button"
        aria-label={say(text.pages.previous)}
        onClick={turnTo(start > 0 ? start - PAGE_ROWS : count - 1)}
      >
        ‹
      </button>
      <span class="help" role="status">
        {say(text.pages.range, { first: start + 1, last: end, count })}
      </span>
      <button
        type="button"
        aria-label={say(text.pages.next)}
        onClick={turnTo(end < count ? end : 0)}
      >
        ›
      </button>
      <Finder />
    </div>
  );
}
