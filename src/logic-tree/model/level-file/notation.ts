import { badContent, excerpt } from '../../../core/input-error.js';
import { levelFileText as text } from '../../../languages/game-text.js';
import { message, type Message } from '../../../languages/phrase.js';
import { MAX_GATES, type Gate, type LevelNode, type Source } from '../level.js';

type Tree = Source | (Omit<Gate, 'left' | 'right'> & { inputs: [Tree, Tree] });

/** One circuit's text, and where it starts in the file. */
export interface Formula {
  source: string;
  line: number;
  column: number;
}

const OPERATORS = new Map(
  Object.entries({ and: 'and e y', or: 'or ou o', not: 'not não nao no' }).flatMap(
    ([operator, words]) => words.split(' ').map((word) => [word, operator]),
  ),
);

/** Far more than 255 gates need, and far less than would overflow the stack. */
const MAX_NESTING = 600;

/** Reads `(1 and? 0) and not (1 or?* 0)`. Nodes are numbered row by row from the top. */
export function parseNotation({ source, line, column }: Formula): LevelNode[] {
  const scanner = /[\p{L}\p{M}]{1,40}|\d+|\S/gu;
  let token = scanner.exec(source);
  let gates = 0;

  function unexpected(expected: Message) {
    const position = column + (token?.index ?? source.trimEnd().length);
    const found = token ? message(text.quoted, { text: excerpt(token[0]) }) : message(text.theEnd);
    return badContent(text.atPosition, { line, position, expected, found });
  }

  function take(wanted: string): boolean {
    const word = token?.[0].normalize().toLowerCase() ?? '';
    if ((OPERATORS.get(word) ?? word) !== wanted) return false;
    token = scanner.exec(source);
    return true;
  }

  function chain(type: Gate['type'], operand: () => Tree): Tree {
    let tree = operand();
    while (take(type)) {
      if (++gates > MAX_GATES) throw badContent(text.tooManyGates, { max: MAX_GATES });
      const hiddenFirst = take('*');
      const switchable = take('?');
      const hidden = hiddenFirst || take('*');
      tree = { type, switchable, hidden, inputs: [tree, operand()] };
    }
    return tree;
  }

  const expression = (depth: number) => chain('or', () => chain('and', () => input(depth)));

  function input(depth: number): Tree {
    if (depth > MAX_NESTING) throw badContent(text.tooManyGates, { max: MAX_GATES });
    if (take('1')) return { type: 'source', on: true };
    if (take('0')) return { type: 'source', on: false };
    if (take('not')) {
      const operandStart = token;
      const tree = input(depth + 1);
      if (tree.type !== 'source') return { ...tree, not: !tree.not };
      token = operandStart;
      throw unexpected(message(text.aGate));
    }
    if (!take('(')) throw unexpected(message(text.anInput));
    const tree = expression(depth + 1);
    if (!take(')')) throw unexpected(message(text.quoted, { text: ')' }));
    return tree;
  }

  const top = expression(0);
  if (token) throw unexpected(message(text.anOperator));
  return flatten(top);
}

function flatten(top: Tree): LevelNode[] {
  const trees = [top];
  const nodes: LevelNode[] = [];
  for (const tree of trees) {
    if (tree.type === 'source') {
      nodes.push(tree);
    } else {
      const { inputs, ...gate } = tree;
      nodes.push({ ...gate, left: trees.length, right: trees.length + 1 });
      trees.push(...inputs);
    }
  }
  return nodes;
}

/** The circuits in a file, up to `limit`: one to a line or between semicolons, less comments. */
export function splitFormulas(file: string, limit: number): Formula[] {
  const formulas: Formula[] = [];
  let line = 1;
  let lineStart = 0;
  for (const { 0: piece, index } of file.matchAll(/\r\n?|\n|#.*|[^\s;#][^\r\n;#]*/g)) {
    if (/^[\r\n]/.test(piece)) {
      line++;
      lineStart = index + piece.length;
    } else if (!piece.startsWith('#')) {
      // Lists are numbered, and spreadsheets quote their cells. Blanks keep the positions right.
      const source = piece.replace(/^(\d{1,2}[.)]|[-•])\s|"/g, (extra) => ' '.repeat(extra.length));
      if (formulas.push({ source, line, column: index - lineStart + 1 }) === limit) break;
    }
  }
  return formulas;
}
