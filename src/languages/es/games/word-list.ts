import type { GameCatalogue } from '../../registry.js';

export const wordList: GameCatalogue['wordList'] = {
  line: 'línea {number}',
  row: 'fila {number}',
  item: 'entrada {number}',
  tooLong:
    '«{text}» ({place}) supera los {max} caracteres. Acórtalo o pon una palabra en cada línea.',
  tooMany: 'La lista supera las {max} entradas. Usa una lista más pequeña.',
  ambiguous:
    'Las columnas en «{text}» ({place}) son ambiguas. Pon una palabra en cada línea o usa un encabezado como «palabra,pista». Pon entre comillas el texto con puntuación.',
  whichColumn:
    'No está claro qué columna tiene las palabras: {columns} ({place}). Llama «palabra» y «pista» a las correctas en un encabezado.',
  oddLine:
    '«{text}» ({place}) no es una palabra con pista, como las demás líneas. Corrígelo o, si es un título, pon # delante.',
  unclosedQuote: 'Hay comillas abiertas en «{text}» ({place}). Ciérralas o quítalas.',
  missingWord: 'La pista «{text}» ({place}) no tiene palabra. Pon la palabra o quita la pista.',
  garbled: '«{text}» ({place}) tiene letras dañadas. Corrígelas y guarda en UTF-8.',
  badPicture:
    'La imagen de «{text}» ({place}) no se puede usar. Pon una dirección web o una URL data: de PNG, JPEG, WebP o GIF.',
  brokenJson: 'El JSON no es válido. Revisa comillas, comas y corchetes.',
  notJsonList: 'El JSON no tiene palabra en la {place}. Escríbelo como {example}.',
};
