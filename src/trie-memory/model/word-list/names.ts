/** What teachers call their columns, in the three languages and without accents. */
const WORD = /^(word|pala[vb]ra|term(o|ino)?|vocab(ulary|ulario|ulo|lo)?)s?$/;
const CLUE =
  /^(clue|hint|dica|pista|meaning|significado|translation|(defini|traduc?|descrip?)(tion|cao|coe|cione?))s?$/;
/** A flashcard's sides may hold either, and are names only in the company of another name. */
const SIDE = /^(front|back|frente|verso|english|ingles|portuguese?|spanish|espan(h)?ol)$/;

const LONGEST_NAME = 20;

export type Role = 'word' | 'clue' | 'side';

/** What a column heading or JSON key says its values are, if it is a known name. */
export function roleOf(heading: string): Role | undefined {
  if (heading.length > LONGEST_NAME) return undefined;
  const name = heading
    .normalize('NFD')
    .replace(/[\p{M}:*]/gu, '')
    .trim()
    .toLowerCase();
  if (WORD.test(name)) return 'word';
  if (CLUE.test(name)) return 'clue';
  return SIDE.test(name) ? 'side' : undefined;
}
