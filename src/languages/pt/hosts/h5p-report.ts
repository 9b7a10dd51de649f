import type { HostCatalogue } from '../../registry.js';

export const h5pReport: HostCatalogue['h5pReport'] = {
  round: 'Rodada {number}',
  moves: 'Nível {number} (jogadas)',
  rowsRight: 'Nível {number} (linhas certas)',
  offline:
    'Você está sem conexão, então seu resultado não foi enviado. Não saia desta página até a conexão voltar.',
};
