import { phrase } from '../../core/phrase.js';

export const line = phrase({
  en: 'line {number}',
  pt: 'linha {number}',
  es: 'línea {number}',
});
export const item = phrase({
  en: 'entry {number}',
  pt: 'entrada {number}',
  es: 'entrada {number}',
});
export const tooLong = phrase({
  en: '“{text}” ({place}) is over {max} characters. Shorten it, or put one word on each line.',
  pt: '“{text}” ({place}) passa de {max} caracteres. Encurte ou ponha uma palavra em cada linha.',
  es: '«{text}» ({place}) supera los {max} caracteres. Acórtalo o pon una palabra en cada línea.',
});
export const tooMany = phrase({
  en: 'The list has over {max} entries. Use a smaller list.',
  pt: 'A lista passa de {max} entradas. Use uma lista menor.',
  es: 'La lista supera las {max} entradas. Usa una lista más pequeña.',
});
export const ambiguous = phrase({
  en: 'The columns in “{text}” ({place}) are ambiguous. Put one word on each line, or add a header such as “word,clue”. Put quotes around text with punctuation.',
  pt: 'As colunas em “{text}” ({place}) são ambíguas. Ponha uma palavra em cada linha ou use um cabeçalho como “palavra,dica”. Ponha entre aspas o texto com pontuação.',
  es: 'Las columnas en «{text}» ({place}) son ambiguas. Pon una palabra en cada línea o usa un encabezado como «palabra,pista». Pon entre comillas el texto con puntuación.',
});
export const unclosedQuote = phrase({
  en: 'A quote in “{text}” ({place}) isn’t closed. Close or remove it.',
  pt: 'Há aspas abertas em “{text}” ({place}). Feche ou remova as aspas.',
  es: 'Hay comillas abiertas en «{text}» ({place}). Ciérralas o quítalas.',
});
export const missingWord = phrase({
  en: 'The clue “{text}” ({place}) has no word. Add the word or remove the clue.',
  pt: 'A dica “{text}” ({place}) está sem palavra. Ponha a palavra ou remova a dica.',
  es: 'La pista «{text}» ({place}) no tiene palabra. Pon la palabra o quita la pista.',
});
export const garbled = phrase({
  en: '“{text}” ({place}) has garbled letters. Correct them and save in UTF-8.',
  pt: '“{text}” ({place}) tem letras corrompidas. Corrija e salve em UTF-8.',
  es: '«{text}» ({place}) tiene letras dañadas. Corrígelas y guarda en UTF-8.',
});
export const brokenJson = phrase({
  en: 'The JSON isn’t valid. Check its quotes, commas and brackets.',
  pt: 'O JSON não é válido. Confira aspas, vírgulas e colchetes.',
  es: 'El JSON no es válido. Revisa comillas, comas y corchetes.',
});
export const notJsonList = phrase({
  en: 'The JSON has no word at {place}. Write it like {example}.',
  pt: 'O JSON não tem palavra na {place}. Escreva como {example}.',
  es: 'El JSON no tiene palabra en la {place}. Escríbelo como {example}.',
});
