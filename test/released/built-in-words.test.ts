import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { BUILT_IN_EDITION, builtInBank } from '../../src/trie-memory/model/built-in.js';

// A state refers to words by their place. To correct a list, raise the edition and add its row.
const EDITIONS = {
  1: { en: 'e2334d59c01a4a2b', pt: '248cb625d5d4c58b', es: 'af315f1a346544a5' },
};

function digest(language) {
  const words = builtInBank(language).entries.map(({ word }) => word);
  return createHash('sha256').update(words.join(' ')).digest('hex').slice(0, 16);
}

test.each(['en', 'pt', 'es'])('the built-in %s list is that of its edition', (language) => {
  expect(digest(language)).toBe(EDITIONS[BUILT_IN_EDITION][language]);
});
