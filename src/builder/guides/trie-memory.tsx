import type { Settings } from '../../core/options.js';
import { wordsText as text } from '../../languages/builder-text.js';
import { message } from '../../languages/phrase.js';
import { WORDS_PER_ROUND } from '../../trie-memory/model/deck.js';
import type { WordBank } from '../../trie-memory/model/word-bank.js';
import type { options } from '../../trie-memory/options.js';
import type { Guide } from './guide.js';

export const trieMemoryGuide: Guide<WordBank, Settings<typeof options>> = {
  summary: text.summary,
  picture: (
    <>
      <rect class="solid" x="3" y="5" width="19" height="16" rx="4" />
      <rect class="lamp" x="26" y="5" width="19" height="16" rx="4" />
      <rect class="solid" x="3" y="27" width="19" height="16" rx="4" />
      <rect class="solid" x="26" y="27" width="19" height="16" rx="4" />
      <path d="M9 13h7M9 35h7M32 35h7" />
    </>
  ),
  content: text.content,
  withClassCode: () => text.classCode.memorise,
  fields: {
    ...text.fields,
    showTime: { ...text.fields.showTime, own: { ...text.fields.showTime.own, initial: '20' } },
  },
  mainFields: () => ['stages', 'passMark', 'showTime', 'wordsLang'],
  count: ({ entries }) => message(text.count, { count: entries.length }),
  items: ({ entries }, limit) =>
    entries.slice(0, limit).map(({ word, clue }) => ({ name: word, detail: clue })),
  caution({ stages }, bank) {
    const needed = stages * WORDS_PER_ROUND;
    return bank && bank.entries.length < needed
      ? message(text.wordsRepeat, { stages, needed })
      : null;
  },
};
