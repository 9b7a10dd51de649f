import type { HostCatalogue } from '../../registry.js';

export const playPage: HostCatalogue['playPage'] = {
  heading: 'Este enlace no abre un juego',
  missingGame: 'La dirección no indica el juego. Añádele una de estas opciones:',
  unknownGame: 'No hay ningún juego llamado «{name}». Usa una de estas opciones en la dirección:',
};
