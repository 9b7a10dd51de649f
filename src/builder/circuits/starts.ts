import { circuitsText as text } from '../../languages/builder-text.js';
import type { Language } from '../../languages/language.js';
import { translator } from '../../languages/phrase.js';
import type { NewCard } from './card.js';
import { inLanguage } from './print.js';

type Exercise = keyof typeof text.exercises;

const CIRCUITS: Record<Exercise, string> = {
  oneSwitch: '1 and? 0',
  twoSwitches: '(1 and? 0) and ((0 or? 0) or (0 and? 1))',
  fixedPin: '(0 or? 1) and not ((1 or? 0) or (1 and? 0))',
  hiddenGate: '((0 or? 1) and?* 0) and not (1 or?* 0)',
  and: 'A and B',
  or: 'A or B',
  not: 'A and not B',
  nand: 'A nand B',
  nor: 'A nor B',
  xor: 'A xor B',
  xnor: 'A xnor B',
  firstMatch: '(A and? B) and? C = (A or B) and C',
  deMorgan: 'not A and? (not B and? not C) = not (A and (B or C))',
  absorption: 'A or (A and B)',
  distribution: '(A or? B) or? (A and? C) = A or (B and C)',
  multiplexer: '(A or? not S) or? (B or? S) = 00011011',
  sum: 'A xor B xor C',
  carry: '(A or? B) and? (C and? (A xor B)) = m(3,5,6,7)',
};

export const STARTS = {
  course: [
    'and',
    'or',
    'not',
    'nand',
    'xor',
    'firstMatch',
    'deMorgan',
    'absorption',
    'distribution',
    'multiplexer',
    'sum',
    'carry',
  ],
  gates: ['and', 'or', 'nand', 'nor', 'xor', 'xnor'],
  lamp: ['oneSwitch', 'twoSwitches', 'fixedPin', 'hiddenGate'],
} satisfies Record<keyof typeof text.starts, Exercise[]>;

export type Start = keyof typeof STARTS;

/** A ready-made set of levels, worded for students who read this language. */
export function startCards(start: Start, language: Language): NewCard[] {
  const t = translator(language);
  return STARTS[start].map((exercise) => ({
    title: t(text.exercises[exercise].title),
    text: t(text.exercises[exercise].text),
    circuit: inLanguage(CIRCUITS[exercise], language),
  }));
}
