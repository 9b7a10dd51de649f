const names = (...languages: string[]) => new Set(languages.join(' ').split(' '));

// What teachers call their columns in English, Portuguese and Spanish, without accents.
const WORD = names(
  'word term vocab vocabulary',
  'palavra termo vocabulo vocabulario',
  'palabra termino vocablo',
);
const CLUE = names(
  'clue hint meaning translation definition description',
  'dica pista significado traducao traducoes definicao definicoes descricao descricoes',
  'traduccion traducciones traducion definicion definiciones descripcion descripciones',
);
/** A flashcard's sides may hold either, and are names only in the company of another name. */
const SIDE = names(
  'front back english portuguese spanish',
  'frente verso ingles portugues espanhol',
  'espanol',
);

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
  const singular = name.replace(/s$/, '');
  if (WORD.has(singular)) return 'word';
  if (CLUE.has(name) || CLUE.has(singular)) return 'clue';
  return SIDE.has(name) ? 'side' : undefined;
}
