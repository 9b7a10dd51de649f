import { fieldsOf, type Fields } from '../../../core/fields.js';
import { badContent } from '../../../core/input-error.js';
import { keyword } from '../../../core/options.js';
import { coreText, levelFileText } from '../../../languages/game-text.js';
import { message, type Message } from '../../../languages/phrase.js';
import { isGate, isLit, type Circuit } from '../circuit.js';
import { MAX_GATES, MAX_PINS, type Gate, type Level, type LevelNode } from '../level.js';
import { solveCircuit } from '../solver.js';

const nodeError = (node: number, problem: Message) =>
  badContent(levelFileText.atNode, { node, problem });

const isWholeUpTo = (value: unknown, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max;

/** Checks one level whole, and gives it with nothing but its known keys. */
export function checkLevel(fields: Fields): Level {
  const listed = fields.nodes;
  if (!Array.isArray(listed) || listed.length === 0) {
    throw badContent(levelFileText.badField, {
      field: 'nodes',
      expected: message(levelFileText.nodeList),
    });
  }
  if (listed.length > 2 * MAX_GATES + 1)
    throw badContent(levelFileText.tooManyGates, { max: MAX_GATES });
  const nodes = listed.map((node, index) => readNode(fieldsOf(node), index, listed.length - 1));
  checkTree(nodes);

  const needsPin = !solveCircuit(nodes, 0);
  const pins = fields.pins ?? Number(needsPin);
  if (!isWholeUpTo(pins, MAX_PINS)) {
    const expected = message(coreText.wholeNumber, { min: 0, max: MAX_PINS });
    throw badContent(levelFileText.badField, { field: 'pins', expected });
  }
  if (needsPin && pins === 0) throw nodeError(0, message(levelFileText.cannotBeWon));
  return { ...readText(fields, 'title'), ...readText(fields, 'text'), pins, nodes };
}

function readText(fields: Fields, field: 'title' | 'text') {
  const value = fields[field] ?? '';
  if (typeof value !== 'string' && typeof value !== 'number') {
    throw badContent(levelFileText.badField, { field, expected: message(coreText.anyText) });
  }
  return value === '' ? {} : { [field]: String(value) };
}

/** Reads our own form of a node, and Arvore Lógica's `id`, `mod`, `L` and `R`. */
function readNode(fields: Fields, index: number, lastIndex: number): LevelNode {
  const badField = (field: string, choices: string) =>
    badContent(levelFileText.inNode, {
      node: index,
      problem: message(levelFileText.badField, {
        field,
        expected: message(coreText.oneOf, { choices }),
      }),
    });

  const flag = (field: string, value = fields[field] ?? false) => {
    if (typeof value === 'boolean' || value === 0 || value === 1) return Boolean(value);
    throw badField(field, 'true, false');
  };

  const input = (field: string, value: unknown) => {
    if (isWholeUpTo(value, lastIndex)) return value;
    throw nodeError(
      index,
      message(levelFileText.missingInput, {
        field,
        expected: message(coreText.wholeNumber, { min: 0, max: lastIndex }),
      }),
    );
  };

  const written = fields.type ?? fields.id;
  const type = typeof written === 'string' ? keyword(written) : '';
  if (type === 'source' || type === 'true' || type === 'false') {
    if (flag('not')) throw nodeError(index, message(levelFileText.pinOnSource));
    return {
      type: 'source',
      on: type === 'source' ? flag('on', fields.on ?? 'missing') : type === 'true',
    };
  }
  if (type !== 'and' && type !== 'or') throw badField('type', 'and, or, source');

  const gate: Gate = {
    type,
    left: input('left', fields.left ?? fields.L),
    right: input('right', fields.right ?? fields.R),
  };
  if (flag('switchable' in fields ? 'switchable' : 'mod')) gate.switchable = true;
  if (flag('hidden')) gate.hidden = true;
  if (flag('not')) gate.not = true;
  return gate;
}

function checkTree(nodes: Circuit) {
  if (!isGate(nodes[0])) throw nodeError(0, message(levelFileText.topIsSource));
  const reached = new Set<number>();
  const above = new Set<number>();
  const visit = (index: number) => {
    if (reached.has(index))
      throw nodeError(
        index,
        message(above.has(index) ? levelFileText.cycle : levelFileText.shared),
      );
    reached.add(index);
    const node = nodes[index];
    if (!isGate(node)) return;
    above.add(index);
    visit(node.left);
    visit(node.right);
    above.delete(index);
  };
  visit(0);
  const stray = nodes.findIndex((_, index) => !reached.has(index));
  if (stray >= 0) throw nodeError(stray, message(levelFileText.unreachable));
  if (isLit(nodes)) throw nodeError(0, message(levelFileText.alreadyLit));
}
