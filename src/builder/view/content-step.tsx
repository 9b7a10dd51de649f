import type { ComponentType } from 'preact';
import { pageText as text } from '../../languages/builder-text.js';
import { CardEditor } from '../circuits/view/editor.js';
import { game, guide, say } from '../store.js';
import { WordsEditor } from '../words/view/editor.js';
import { Step } from './controls.js';
import { Notice, WaysBack } from './notice.js';

/** Not in the guides, which the store imports, since editors import the store. */
const EDITORS: Record<string, ComponentType> = {
  'logic-tree': CardEditor,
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
