import type { BuilderCatalogue } from '../../registry.js';

export const words: BuilderCatalogue['words'] = {
  summary: 'Memoriza seis palabras y luego escríbelas.',
  content: {
    heading: 'Añade tus palabras',
    label: 'Lista de palabras',
    help: 'Al menos seis, una por línea. Para dar pistas, pega dos columnas de una hoja de cálculo o escribe un punto y coma y la pista tras cada palabra.',
    whenBlank: 'Sin una lista, el juego usa sus propias palabras cotidianas.',
    example:
      'raíz; sujeta la planta al suelo\ntallo; lleva el agua hacia arriba\nhoja; produce alimento con la luz\nsemilla; da origen a otra planta\npétalo; atrae a los insectos\npolen; viaja entre las flores\nfruto; protege las semillas\ncorteza; cubre el tronco',
  },
  count: '{count} {count:palabra encontrada|palabras encontradas}',
  wordsRepeat:
    'Algunas palabras saldrán más de una vez: {stages} rondas muestran {needed} palabras.',
  fields: {
    stages: {
      label: 'Rondas con nota',
    },
    wordsLang: {
      label: 'Idioma de las palabras',
      choices: {
        '': 'El mismo del juego',
        en: 'Inglés',
        pt: 'Portugués',
        es: 'Español',
      },
      own: {
        choice: 'Otro idioma',
        label: 'Código del idioma, como fr o de',
      },
    },
    showTime: {
      label: 'Tiempo para memorizar',
      choices: {
        auto: 'Más corto en cada ronda',
        off: 'Sin límite',
      },
      own: {
        choice: 'Un tiempo fijo',
        label: 'Segundos',
      },
    },
    match: {
      label: 'Ortografía de las respuestas',
      choices: {
        'ignore-case': 'Ignorar mayúsculas',
        exact: 'Debe ser exacta',
        'ignore-accents': 'Ignorar mayúsculas y tildes',
      },
    },
    music: {
      label: 'Música',
      help: 'Solo suena si el estudiante la activa.',
      choices: {
        '': 'La del juego',
        off: 'Ninguna',
      },
      own: {
        choice: 'Una pista propia',
        label: 'Dirección web de la pista',
      },
    },
  },
  classCode: {
    memorise:
      'Todos empiezan con las mismas palabras, las más cortas. Las rondas siguientes repiten los fallos de cada estudiante, así que pueden variar.',
    learn: 'Todos reciben las mismas rondas con nota, en el mismo orden.',
  },
};
