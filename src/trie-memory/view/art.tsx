import type { Language } from '../../core/phrase.js';
import { useController } from '../../shell/view/context.js';
import { checkAnswers } from '../model/answers.js';
import { push } from '../model/stack.js';
import { TrieDrawing } from './trie-drawing.js';

/** Shorter than any built-in word, so that the picture can't hint at a round. The first is lit. */
const WORDS: Record<Language, string[]> = {
  en: ['sun', 'sea', 'set', 'toy', 'top'],
  pt: ['mar', 'mel', 'mês', 'luz', 'lua'],
  es: ['mar', 'mil', 'mes', 'luz', 'ley'],
};

export function Art() {
  const words = WORDS[useController().language.value];
  return <TrieDrawing art {...checkAnswers(words, push(null, words[0]!), (word) => word)} />;
}
