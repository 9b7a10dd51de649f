import { WORDS_PER_ROUND } from './deck.js';
import type { KeyOf } from './match.js';
import { bottomToTop, popAll, push, type Stack } from './stack.js';
import { buildTrie, search, type Search, type TrieNode } from './trie.js';
import { COMMA } from './word-bank.js';
import { MAX_WORD_LENGTH } from './word-list/read.js';
import { tidy } from './word-list/tidy.js';

export interface Declined {
  readonly answer: string;
  readonly reason: 'repeat' | 'full' | 'too-long';
}

/** Pushes what the player typed. Nothing here depends on whether it is right. */
export function pushAnswers(
  answers: Stack<string>,
  typed: string,
  keyOf: KeyOf,
  atCommas: boolean,
) {
  const keys = new Set(bottomToTop(answers).map(keyOf));
  const declined: Declined[] = [];
  let stack = answers;
  for (const answer of (atCommas ? typed.split(COMMA) : [typed]).map(tidy).filter(Boolean)) {
    if (keys.has(keyOf(answer))) declined.push({ answer, reason: 'repeat' });
    else if (keys.size >= WORDS_PER_ROUND) declined.push({ answer, reason: 'full' });
    else if ([...answer].length > MAX_WORD_LENGTH) declined.push({ answer, reason: 'too-long' });
    else {
      keys.add(keyOf(answer));
      stack = push(stack, answer);
    }
  }
  return { stack, declined };
}

export interface Checked {
  readonly trie: TrieNode;
  /** Each answer with its way through the trie, in the order typed. */
  readonly answers: readonly (Search & { readonly answer: string })[];
  /** For each of the round's words. */
  readonly recalled: readonly boolean[];
}

/** Pops each answer and searches the round's trie for it. */
export function checkAnswers(
  words: readonly string[],
  stack: Stack<string>,
  keyOf: KeyOf,
): Checked {
  const trie = buildTrie(words.map(keyOf));
  const popped = Array.from(popAll(stack), (answer) => ({
    answer,
    ...search(trie, keyOf(answer)),
  }));
  const recalled = words.map((_, place) => popped.some(({ word }) => word === place));
  return { trie, answers: popped.reverse(), recalled };
}
