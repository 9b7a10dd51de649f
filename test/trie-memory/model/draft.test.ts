import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_STATE_LENGTH } from '../../../src/core/contract.js';
import { scoreOf } from '../../../src/core/run.js';
import { restoreRun, saveRun } from '../../../src/core/saved-state.js';
import { act, begin, memoryConfig } from '../../support/runs.js';

const config = memoryConfig();
const recalling = act(config, begin(config), { kind: 'memorised' });
const draftAfterReload = (run) => restoreRun(config, saveRun(config, run), null).run.play.draft;

test('the field is saved as typed, and emptied of what goes on the stack', () => {
  const typing = act(config, recalling, { kind: 'type', typed: 'bell, fa😀 ' });
  expect(draftAfterReload(typing)).toBe('bell, fa😀 ');
  expect(draftAfterReload(act(config, typing, { kind: 'answer', typed: 'bell, farm' }))).toBe('');
});

test('a huge paste takes only the room that the stack leaves in the state', () => {
  const longest = (last) => '\u{10fff0}'.repeat(63) + last;
  const paste = { kind: 'type', typed: '\u{10fff0}'.repeat(100_000) };
  const full = act(config, recalling, { kind: 'answer', typed: [...'abcdef'].map(longest).join() });
  const lengths = [recalling, full].map((run) => saveRun(config, act(config, run, paste)).length);
  expect(Math.max(...lengths)).toBeLessThan(MAX_STATE_LENGTH / 2 + 100);
  expect([...draftAfterReload(act(config, full, paste))]).toHaveLength(16);
});

test('the version 2 fixture opens whole', () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/states/trie-memory-v2.json', 'utf8'));
  const own = memoryConfig(fixture.settings, fixture.content);
  const { run, changed } = restoreRun(own, fixture.state, null);
  expect([changed, run.play.draft, scoreOf(own, run)]).toEqual([
    false,
    fixture.draft,
    fixture.score,
  ]);
  expect(scoreOf(own, act(own, run, ...fixture.remainingActions))).toEqual(fixture.finalScore);
});
