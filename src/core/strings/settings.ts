import { phrase } from '../phrase.js';

export const unusable = phrase({
  en: 'The setting {name} can’t be “{value}”. Use {expected}.',
  pt: 'A configuração {name} não pode ser “{value}”. Use {expected}.',
  es: 'El ajuste {name} no puede ser «{value}». Usa {expected}.',
});
export const wholeNumber = phrase({
  en: 'a whole number from {min} to {max}',
  pt: 'um número inteiro de {min} a {max}',
  es: 'un número entero de {min} a {max}',
});
export const oneOf = phrase({
  en: 'one of these: {choices}',
  pt: 'uma destas opções: {choices}',
  es: 'una de estas opciones: {choices}',
});
export const anyText = phrase({ en: 'text', pt: 'um texto', es: 'un texto' });
export const shortText = phrase({
  en: 'text of up to {max} characters',
  pt: 'um texto de até {max} caracteres',
  es: 'un texto de hasta {max} caracteres',
});
export const webAddress = phrase({
  en: 'a web address',
  pt: 'um endereço da web',
  es: 'una dirección web',
});
export const bothSources = phrase({
  en: 'Use {inline} or {url}, not both.',
  pt: 'Use {inline} ou {url}, não os dois.',
  es: 'Usa {inline} o {url}, no los dos.',
});
