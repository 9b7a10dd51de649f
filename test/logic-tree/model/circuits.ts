import fc from 'fast-check';

const gate = fc
  .record({
    type: fc.constantFrom('and', 'or', 'and', 'or', 'xor'),
    switchable: fc.boolean(),
    not: fc.boolean(),
  })
  .map((fields) => ({ ...fields, switchable: fields.switchable && fields.type !== 'xor' }));

/** Grows a tree by turning one of its towers into a gate, again and again. */
const circuitOver = (tower, mostGates) =>
  fc
    .array(fc.tuple(gate, fc.nat(), tower, tower), { minLength: 1, maxLength: mostGates })
    .map((growths) => {
      const nodes = [{ type: 'source', on: false }];
      for (const [fields, choice, left, right] of growths) {
        const sources = nodes.filter(({ type }) => type === 'source');
        nodes[nodes.indexOf(sources[choice % sources.length])] = {
          ...fields,
          left: nodes.length,
          right: nodes.length + 1,
        };
        nodes.push({ type: 'source', ...left }, { type: 'source', ...right });
      }
      return nodes;
    });

const constant = fc.record({ on: fc.boolean(), not: fc.boolean() });
const input = fc.record({ on: fc.boolean(), not: fc.boolean(), name: fc.constantFrom(...'ABEY') });

export const lightCircuit = circuitOver(constant, 7);

export const tableCircuit = circuitOver(fc.oneof(input, input, input, constant), 10).filter(
  (nodes) => nodes.some(({ name }) => name),
);
