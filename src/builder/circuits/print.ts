import { circuitsText as text } from '../../languages/builder-text.js';
import type { Language } from '../../languages/language.js';
import { translator } from '../../languages/phrase.js';
import { fold, isGate } from '../../logic-tree/model/circuit.js';
import type { Level, Source } from '../../logic-tree/model/level.js';

/** English notation with the operators of another language. */
export const inLanguage = (notation: string, language: Language) =>
  notation.replace(/\b(?:and|or|not)\b/g, (word) =>
    translator(language)(text.operators[word as keyof typeof text.operators]),
  );

/** A level's circuit and goal as a line of notation, with every inner gate in brackets. */
export function notationOf({ nodes, goal }: Level, language: Language): string {
  const [circuit] = fold<string>(
    nodes,
    (_, index) => {
      const { name, on, not } = nodes[index] as Source;
      return `${not ? 'not ' : ''}${name ?? Number(on)}`;
    },
    ({ type, switchable, hidden, not }, left, right, index) => {
      const bare = `${left} ${type}${switchable ? '?' : ''}${hidden ? '*' : ''} ${right}`;
      return not ? `not (${bare})` : index === 0 ? bare : `(${bare})`;
    },
  );
  return inLanguage(goal ? `${circuit} = ${goal}` : circuit!, language);
}

export const gateCount = (level: Level) => level.nodes.filter(isGate).length;
