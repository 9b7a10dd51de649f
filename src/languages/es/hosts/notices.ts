import type { HostCatalogue } from '../../registry.js';

export const notices: HostCatalogue['notices'] = {
  notGraded:
    'Esta visita no se califica. Puedes jugar, pero tu nota y tu progreso guardado no cambiarán.',
  notSaved:
    'El curso no pudo guardar tu último progreso. Comprueba tu conexión. Si este aviso no desaparece, vuelve a abrir la actividad.',
  notConnected:
    'El juego no pudo conectarse al curso, así que nada se guardará ni se calificará. Vuelve a abrir la actividad desde la página del curso.',
};
