import { phrase } from '../../core/phrase.js';

export const title = phrase({
  en: 'Word memory',
  pt: 'Memória de palavras',
  es: 'Memoria de palabras',
});
export const showTimeValues = phrase({
  en: 'auto, off, or seconds from {min} to {max}',
  pt: 'auto, off ou segundos de {min} a {max}',
  es: 'auto, off o segundos de {min} a {max}',
});
export const languageTag = phrase({
  en: 'a language code such as en or pt-BR',
  pt: 'um código de idioma, como en ou pt-BR',
  es: 'un código de idioma, como en o pt-BR',
});
export const noBuiltInList = phrase({
  en: 'There is no built-in word list for words-lang “{tag}”. Use en, pt or es, or give your own words.',
  pt: 'Não há lista de palavras embutida para words-lang “{tag}”. Use en, pt ou es, ou forneça suas palavras.',
  es: 'No hay lista de palabras incluida para words-lang «{tag}». Usa en, pt o es, o aporta tus palabras.',
});
export const tooFewWords = phrase({
  en: 'The list has {count} different {count:word|words}. A round needs 6, so add more.',
  pt: 'A lista tem {count} {count:palavra diferente|palavras diferentes}. Uma rodada precisa de 6: adicione mais.',
  es: 'La lista tiene {count} {count:palabra distinta|palabras distintas}. Una ronda necesita 6: añade más.',
});
