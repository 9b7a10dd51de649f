import type { HostCatalogue } from '../../registry.js';

export const h5pReport: HostCatalogue['h5pReport'] = {
  round: 'Ronda {number}',
  moves: 'Nivel {number} (jugadas)',
  rowsRight: 'Nivel {number} (filas correctas)',
  offline:
    'No tienes conexión, así que tu resultado no se ha enviado. No salgas de esta página hasta que vuelva.',
};
