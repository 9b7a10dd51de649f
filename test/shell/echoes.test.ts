import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Echoes } from '../../src/shell/echoes.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

test('a state is an echo for 30 seconds', () => {
  const echoes = new Echoes();
  echoes.add('first');
  vi.advanceTimersByTime(29_000);
  expect(['first', 'other'].map((state) => echoes.has(state))).toEqual([true, false]);
  vi.advanceTimersByTime(1000);
  expect(echoes.has('first')).toBe(false);
});

test('only the last 100 states are kept', () => {
  const echoes = new Echoes();
  const states = Array.from({ length: 150 }, (_, index) => `state ${index}`);
  for (const state of states) echoes.add(state);
  expect(states.filter((state) => echoes.has(state))).toEqual(states.slice(50));
});
