import type { GameCatalogue } from '../../registry.js';

export const core: GameCatalogue['core'] = {
  tooLarge: 'O conteúdo passa de 8 MB. Use um arquivo menor.',
  webPage:
    'Isto é uma página da web, provavelmente de login. Use um link público para o próprio arquivo ou cole o texto.',
  officeDocument:
    'Isto é um documento do Office ou PDF. Salve como texto simples (.txt) ou CSV, ou cole o texto.',
  notText: 'Isto não é texto. Salve como texto simples (.txt) ou CSV, em UTF-8.',
  unusable: 'A configuração {name} não pode ser “{value}”. Use {expected}.',
  wholeNumber: 'um número inteiro de {min} a {max}',
  oneOf: 'uma destas opções: {choices}',
  anyText: 'um texto',
  shortText: 'um texto de até {max} caracteres',
  webAddress: 'um endereço da web',
  bothSources: 'Use {inline} ou {url}, não os dois.',
};
