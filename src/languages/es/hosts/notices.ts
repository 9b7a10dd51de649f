import type { HostCatalogue } from '../../registry.js';

export const notices: HostCatalogue['notices'] = {
  notGraded:
    'Esta visita no se califica. Puedes jugar, pero tu nota y tu progreso guardado no cambiarán.',
  notSaved:
    'El curso no pudo guardar tu último progreso. Quédate en esta página hasta que desaparezca este aviso.',
  offline:
    'No tienes conexión, así que tu último progreso aún no se ha guardado. No salgas de esta página hasta que vuelva la conexión.',
  tryNow: 'Reintentar',
  playedElsewhere: 'Este juego avanzó en otra pestaña. Puedes retomarlo aquí.',
  cutOff: 'Esta página ya no está conectada al curso, así que no puede guardar tu progreso.',
  openAgain: 'Abrir de nuevo',
  notConnected:
    'El juego no pudo conectarse al curso, así que nada se guardará ni se calificará. Vuelve a abrir la actividad desde la página del curso.',
};
