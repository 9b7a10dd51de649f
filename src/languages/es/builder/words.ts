import type { BuilderCatalogue } from '../../registry.js';

export const words: BuilderCatalogue['words'] = {
  summary: 'Aprende palabras con pistas o imágenes, o memorízalas de seis en seis.',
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
    mode: {
      label: 'Qué hacen los estudiantes',
      choices: {
        learn: 'Aprender palabras con pistas',
        memorise: 'Memorizar de seis en seis',
      },
    },
    repeats: {
      label: 'Veces que se pregunta cada palabra',
    },
    count: {
      label: 'Palabras por partida',
      help: 'Déjalo vacío para usar todas las que quepan.',
    },
    study: {
      label: 'Tarjetas de estudio y nuevos intentos (desactívalo para un examen)',
    },
    speak: {
      label: 'Ofrecer la lectura en voz alta, si el dispositivo tiene una voz',
    },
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
  orDrop: 'o suéltalo aquí: .xlsx, .csv o .txt',
  inTable: 'Edita esta lista en la tabla o abre otro archivo en su lugar.',
  reading: 'Leyendo la lista…',
  readAgain: 'Se volvió a leer {name}, sin los cambios que hiciste aquí.',
  table: 'Tu lista, tal como se lee',
  addRow: 'Añadir una fila',
  gridHelp:
    'Escribe en cualquier celda; ↑ y ↓ cambian de fila. Suelta o pega una imagen en una fila para añadirla.',
  doubt: {
    question:
      'Esta lista se puede leer de más de una forma. ¿Son correctas las palabras y las pistas de abajo?',
    confirm: 'Sí, usar estas',
    problem: 'Elige o confirma las columnas de tu lista.',
  },
  choice: {
    sheet: 'Hoja',
    encoding: '¿Letras raras? Leer como',
    asOpened: 'La codificación habitual',
    header: 'Fila de encabezado',
    word: 'Palabras en',
    clue: 'Pistas en',
    none: 'Ninguna',
    swap: 'Intercambiar palabras y pistas',
    unused: 'Sin usar: {columns}',
    everyCell: 'Cada celda es una palabra',
  },
  columns: {
    number: 'Fila',
    word: 'Palabra',
    clue: 'Pista',
    unused: 'Sin usar',
    picture: 'Imagen',
    delete: 'Eliminar',
  },
  row: {
    word: 'Palabra de la fila {number}',
    clue: 'Pista de la fila {number}',
    cell: 'Columna {column}, fila {number}',
    delete: 'Eliminar la fila {number}',
    deleted: 'Se eliminó la fila {number}.',
    header: 'Encabezado, queda fuera.',
    aboveHeader: 'Sobre el encabezado, queda fuera.',
    heading: 'Un título, queda fuera.',
    useAsWord: 'Usar como palabra',
    alsoRight: 'También vale:',
    needsClue: 'Añade una pista o una imagen para preguntar esta palabra.',
    cut: 'La pista se corta a los {max} caracteres.',
    repeated: 'Palabra repetida, queda fuera.',
    unclear: 'No se pudo dividir una fila en celdas. Corrígela o elimínala.',
    pictureAlone: 'La imagen de la fila {number} no tiene palabra.',
  },
  toCheck: {
    faulty: '{count} {count:fila|filas} por corregir',
    bare: '{count} sin pista',
    undescribed: '{count} {count:imagen|imágenes} por describir',
    cut: '{count} {count:pista cortada|pistas cortadas} a los {max} caracteres',
    repeated: '{count} {count:repetición omitida|repeticiones omitidas}',
  },
  pages: {
    previous: 'Filas anteriores',
    next: 'Filas siguientes',
    range: '{first}–{last} de {count}',
    find: 'Buscar en la lista',
    notFound: 'Ninguna fila contiene «{text}».',
  },
  picture: {
    add: 'Añadir una imagen a la fila {number}',
    change: 'Cambiar la imagen de la fila {number}',
    remove: 'Quitar la imagen de la fila {number}',
    added: 'La fila {number} tiene una imagen nueva.',
    removed: 'Se quitó la imagen de la fila {number}.',
    describe: 'Describe la imagen en la pista, para quienes no pueden verla.',
    unreadable: '{name} no es una imagen que este navegador pueda leer. Usa PNG, JPEG, WebP o GIF.',
    tooLarge: '{name} pesa más de 40 MB. Usa una imagen más pequeña.',
    listFull:
      'No se añadió {name}: una lista admite hasta 8 MB. Quita otras imágenes o haz dos juegos.',
    notKept:
      'Este navegador no puede guardar tantas imágenes. Descarga el juego antes de cerrar la página: se abre aquí de nuevo, con todas ellas.',
    notShown: 'Las imágenes solo aparecen cuando los estudiantes aprenden palabras con pistas.',
  },
  plan: '{words} palabras dan {rounds} {rounds:ronda|rondas} y {questions} preguntas.',
  planOfSome:
    'Una partida pregunta {words} de las {count} palabras, elegidas al azar. Eso da {rounds} {rounds:ronda|rondas} y {questions} preguntas.',
  sharedClues:
    'Muchas palabras tienen la misma pista, y cualquiera de ellas cuenta como correcta. Comprueba qué columna contiene las pistas.',
  needsLanguage: 'Para que las palabras se lean en voz alta, elige el idioma de las palabras.',
  needsList:
    'Para aprender palabras con pistas, añade una lista con una pista o una imagen para cada palabra.',
  tooManyRounds:
    'Eso da más de {max} rondas. Pon como máximo {most} palabras por partida o pregunta cada una menos veces.',
};
