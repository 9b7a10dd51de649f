import type { BuilderCatalogue } from '../../registry.js';

export const settings: BuilderCatalogue['settings'] = {
  title: 'Título',
  gameLanguage: 'Idioma del juego',
  puzzles: {
    legend: 'Desafíos',
    different: 'Distintos para cada estudiante',
    same: 'Iguales para toda la clase',
  },
  commonFields: {
    seed: {
      label: 'Código de la clase',
      help: 'Cualquier texto. Cámbialo para sortear otros desafíos.',
    },
    passMark: {
      label: 'Nota para aprobar (%)',
    },
    runs: {
      label: 'Partidas por alumno',
      help: 'Déjalo vacío para no limitarlas.',
    },
    theme: {
      label: 'Colores',
      choices: {
        light: 'Claros',
        dark: 'Oscuros',
        auto: 'Como en el dispositivo',
      },
    },
    save: {
      label: 'Guardar el progreso',
      help: 'Una actividad con nota siempre lo guarda en el curso.',
      choices: {
        session: 'Hasta cerrar la pestaña',
        local: 'En este navegador',
        off: 'Nunca',
      },
    },
  },
};
