import type { GameCatalogue } from '../../registry.js';

export const core: GameCatalogue['core'] = {
  tooLarge: 'El contenido supera los 8 MB. Usa un archivo más pequeño.',
  webPage:
    'Esto es una página web, probablemente de inicio de sesión. Usa un enlace público al propio archivo o pega el texto.',
  officeDocument:
    'Esto es un documento de Office o PDF. Guárdalo como texto simple (.txt) o CSV, o pega el texto.',
  notText: 'Esto no es texto. Guárdalo como texto simple (.txt) o CSV, en UTF-8.',
  unusable: 'El ajuste {name} no puede ser «{value}». Usa {expected}.',
  wholeNumber: 'un número entero de {min} a {max}',
  oneOf: 'una de estas opciones: {choices}',
  anyText: 'un texto',
  shortText: 'un texto de hasta {max} caracteres',
  webAddress: 'una dirección web',
  bothSources: 'Usa {inline} o {url}, no los dos.',
};
