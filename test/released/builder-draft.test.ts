// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { newDraft } from '../../src/builder/draft.js';
import { loadDraft, saveDraft } from '../../src/builder/storage.js';

const KEY = 'tree-games-builder';
const stored = readFileSync('test/fixtures/builder-draft-v1.json', 'utf8');

afterEach(() => localStorage.clear());

test('a version 1 draft opens whole from its key', () => {
  localStorage.setItem(KEY, stored);
  expect(loadDraft(newDraft('en'))).toMatchObject(JSON.parse(stored));
});

test('a draft is written under that key', () => {
  saveDraft(newDraft('en'));
  expect(Object.keys(localStorage)).toEqual([KEY]);
});
