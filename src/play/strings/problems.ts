import { phrase } from '../../core/phrase.js';

export const heading = phrase({
  en: 'This link doesn’t open a game',
  pt: 'Este link não abre um jogo',
  es: 'Este enlace no abre un juego',
});
export const missingGame = phrase({
  en: 'The address doesn’t say which game to play. Add one of these to it:',
  pt: 'O endereço não diz qual é o jogo. Acrescente a ele uma destas opções:',
  es: 'La dirección no indica el juego. Añádele una de estas opciones:',
});
export const unknownGame = phrase({
  en: 'There is no game called “{name}”. Use one of these in the address:',
  pt: 'Não existe um jogo chamado “{name}”. Use uma destas opções no endereço:',
  es: 'No hay ningún juego llamado «{name}». Usa una de estas opciones en la dirección:',
});
