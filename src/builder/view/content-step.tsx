import type { ComponentType } from 'preact';
import { pageText as text } from '../../languages/builder-text.js';
import { contentAttribute } from '../activity.js';
import {
  content,
  contentProblem,
  contentText,
  game,
  guide,
  language,
  say,
  sayMessage,
  setAttribute,
} from '../store.js';
import { WordsEditor } from '../words/view/editor.js';
import { FileButton, focusEditor, MAX_BOX_LENGTH, Step } from './controls.js';
import { Notice, WaysBack } from './notice.js';

/** Enough to see that a list was read rightly, and all of a level file. */
const MAX_ITEMS_SHOWN = 50;

function Understood() {
  const { parsed } = content.value;
  const problem = contentProblem.value;
  const items = parsed ? guide.value.items(parsed, MAX_ITEMS_SHOWN + 1, language.value) : [];
  return (
    <div class="understood">
      <div id="content-outcome" role="status">
        {problem ? (
          <p class="error">{sayMessage(problem)}</p>
        ) : parsed ? (
          <p class="success">{sayMessage(guide.value.count(parsed))}</p>
        ) : (
          <p class="muted">{say(guide.value.content.whenBlank)}</p>
        )}
      </div>
      {items.length > 0 && (
        <ul class="items" tabIndex={0} aria-label={say(text.understood)}>
          {items.slice(0, MAX_ITEMS_SHOWN).map(({ name, detail }, index) => (
            <li key={index} translate={false}>
              <bdi>{name}</bdi> {detail && <bdi class="muted">{detail}</bdi>}
            </li>
          ))}
        </ul>
      )}
      {items.length > MAX_ITEMS_SHOWN && (
        <p class="help">{say(text.firstShown, { count: MAX_ITEMS_SHOWN })}</p>
      )}
    </div>
  );
}

function TextEditor() {
  const { label, help, example } = guide.value.content;
  const setContent = (value: string) => setAttribute(contentAttribute(game.value), value || null);
  const isLong = contentText.value.length > MAX_BOX_LENGTH;

  /** Keeps a long text out of the box, which would freeze before it reported the input. */
  function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (isLong || event.defaultPrevented || pasted.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    setContent(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  return (
    <>
      <p id="content-help" class="muted">
        {say(isLong ? text.tooLongToEdit : help)}
      </p>
      <textarea
        id="content"
        rows={8}
        dir="auto"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-label={say(label)}
        aria-describedby="content-help content-outcome"
        aria-invalid={contentProblem.value !== null}
        placeholder={`${say(example).split('\n', 3).join('\n')}\n…`}
        readOnly={isLong}
        value={isLong ? `${contentText.value.slice(0, 1000)}…` : contentText.value}
        onPaste={onPaste}
        onInput={(event) => setContent(event.currentTarget.value)}
      />
      <Understood />
      <div class="row">
        {!contentText.value && (
          <button
            type="button"
            onClick={() => {
              setContent(say(example));
              focusEditor();
            }}
          >
            {say(text.useExample)}
          </button>
        )}
        <FileButton>{say(text.chooseFile)}</FileButton>
        <span class="help">{say(text.orDrop)}</span>
      </div>
    </>
  );
}

/** Not in the guides, which the store imports, since editors import the store. */
const EDITORS: Record<string, ComponentType> = {
  'logic-tree': TextEditor,
  'trie-memory': WordsEditor,
};

export function ContentStep() {
  const { heading } = guide.value.content;
  const Editor = EDITORS[game.value.id]!;
  return (
    <Step number={2} heading={say(heading)} aside={say(text.optional)}>
      <Notice />
      <Editor />
      <WaysBack />
    </Step>
  );
}
