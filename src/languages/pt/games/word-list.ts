import type { GameCatalogue } from '../../registry.js';

export const wordList: GameCatalogue['wordList'] = {
  line: 'linha {number}',
  row: 'linha {number}',
  item: 'entrada {number}',
  tooLong:
    '“{text}” ({place}) passa de {max} caracteres. Encurte ou ponha uma palavra em cada linha.',
  tooMany: 'A lista passa de {max} entradas. Use uma lista menor.',
  ambiguous:
    'As colunas em “{text}” ({place}) são ambíguas. Ponha uma palavra em cada linha ou use um cabeçalho como “palavra,dica”. Ponha entre aspas o texto com pontuação.',
  whichColumn:
    'Não está claro qual coluna tem as palavras: {columns} ({place}). Chame as colunas certas de “palavra” e “dica” em um cabeçalho.',
  oddLine:
    '“{text}” ({place}) não é uma palavra com dica, como as outras linhas. Corrija ou, se for um título, ponha # antes.',
  unclosedQuote: 'Há aspas abertas em “{text}” ({place}). Feche ou remova as aspas.',
  missingWord: 'A dica “{text}” ({place}) está sem palavra. Ponha a palavra ou remova a dica.',
  garbled: '“{text}” ({place}) tem letras corrompidas. Corrija e salve em UTF-8.',
  badPicture:
    'A imagem de “{text}” ({place}) não pode ser usada. Informe um endereço da web ou uma URL data: de PNG, JPEG, WebP ou GIF.',
  brokenJson: 'O JSON não é válido. Confira aspas, vírgulas e colchetes.',
  notJsonList: 'O JSON não tem palavra na {place}. Escreva como {example}.',
};
