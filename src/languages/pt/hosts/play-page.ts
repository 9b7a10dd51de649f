import type { HostCatalogue } from '../../registry.js';

export const playPage: HostCatalogue['playPage'] = {
  heading: 'Este link não abre um jogo',
  missingGame: 'O endereço não diz qual é o jogo. Acrescente a ele uma destas opções:',
  unknownGame: 'Não existe um jogo chamado “{name}”. Use uma destas opções no endereço:',
};
