import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../../src/entries/engine.js';
import { lightCircuit } from './circuits.js';
import { after, bruteForce, costOf, valueOf } from './reference.js';

test.each([0, 1, 2, 3])(
  'equals brute force with %d pins, and its moves win at that cost',
  (pins) => {
    fc.assert(
      fc.property(lightCircuit, (nodes) => {
        const solution = solve({ pins, nodes });
        expect(solution?.cost ?? null).toBe(bruteForce({ pins, nodes }));
        if (!solution) return;
        const { moves, cost } = solution;
        expect(valueOf(after(nodes, moves))).toBe(true);
        expect(costOf(nodes, moves)).toBe(cost);
        expect(moves.filter(({ kind }) => kind === 'pin').length).toBeLessThanOrEqual(pins);
        expect(moves.every(({ node, kind }) => kind === 'pin' || nodes[node].switchable)).toBe(
          true,
        );
      }),
      { numRuns: 300 },
    );
  },
);

test('solves a chain of 100,000 gates, far deeper than the call stack', () => {
  const nodes = [];
  for (let place = 0; place < 200_000; place += 2) {
    nodes.push(
      { type: 'and', switchable: true, left: place + 1, right: place + 2 },
      { type: 'source', on: false },
    );
  }
  nodes.push({ type: 'source', on: true });
  expect(solve({ pins: 0, nodes }).moves).toHaveLength(100_000);
});

test('refuses a cycle, and does not hang on it', () => {
  expect(() => solve({ pins: 0, nodes: [{ type: 'and', left: 0, right: 0 }] })).toThrow(
    'not a tree',
  );
});

test('a gate of an unknown type is refused, and not taken for OR', () => {
  const tower = { type: 'source', on: false };
  const nodes = [{ type: 'maybe', left: 1, right: 2 }, tower, tower];
  expect(() => solve({ pins: 0, nodes })).toThrow('no type of gate called maybe');
});
