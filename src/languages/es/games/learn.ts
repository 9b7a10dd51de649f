import type { GameCatalogue } from '../../registry.js';

export const learn: GameCatalogue['learn'] = {
  needsList:
    'El modo de aprendizaje necesita tu lista, con una pista o una imagen para cada palabra. Ponla en words o words-url.',
  needsClue:
    '«{word}» no tiene pista ni imagen, y el modo de aprendizaje necesita una para cada palabra.',
  tooManyRounds:
    'Preguntar {words} palabras {repeats} veces cada una lleva más de {max} rondas. Pon count en {most} o menos, o baja repeats.',
  tagline: 'Estudia unas tarjetas y escribe cada palabra a partir de su pista.',
  testTagline: 'Escribe cada palabra a partir de su pista. Tienes un intento.',
  points: '{count} {count:punto|puntos}',
  practiseOn: 'Practicar más',
  study: 'Estudia estas palabras',
  thenQuestions: 'Sin prisa. Después vienen las preguntas.',
  listen: 'Escuchar {word}',
  picture: 'Imagen',
  noPicture: 'No se pudo cargar la imagen.',
  question: 'Pregunta {number} de {count}.',
  again: 'Prueba otra vez',
  yourAnswer: 'La palabra de esta pista',
  dontKnow: 'No lo sé',
  emptyAnswer: '¿No la sabes? Pulsa Intro otra vez',
  right: '¡Bien!',
  accents: 'Letras con acento',
  stack: 'En la pila: {count} {count:palabra|palabras} por repetir',
  emptyStack: 'La pila está vacía',
  youTyped: 'Escribiste «{answer}»',
  theWord: 'Esta es la palabra',
  otherWord: 'Eso es «{word}»',
  nearOther: 'Eso se parece a «{word}»',
  nearTwin: '«{word}» también vale.',
  comesBack: 'Va a la pila, para repetirla.',
  trie: 'Hasta dónde llegó tu respuesta en el trie',
  goOn: 'Continuar',
  firstTries: '{right} de {count} al primer intento',
  toPractise: '{count} {count:palabra|palabras} por practicar',
  manual: {
    cards: {
      heading: 'Las tarjetas',
      body: 'Las palabras nuevas vienen primero en tarjetas. Estúdialas todo el tiempo que quieras: no hay reloj.',
    },
    questions: {
      heading: 'Las preguntas',
      body: 'Escribe la palabra de la pista y pulsa Intro. Si no la sabes, usa «No lo sé» o pulsa Intro dos veces, y la verás.',
    },
    stack: {
      heading: 'La pila',
      body: 'La palabra que falles va a una pila y vuelve al final de la ronda, dos veces como mucho. La última en entrar es la primera en salir.',
    },
    trie: {
      heading: 'El trie',
      body: 'La lista se guarda en un trie: un árbol de letras donde las palabras que empiezan igual comparten rama. Encuentra la palabra más cercana a una respuesta errónea.',
    },
    passes: {
      heading: 'Otra vez, más tarde',
      body: 'Cada palabra vuelve en otras rondas, solo de memoria. Recordar una palabra tras una pausa es lo que la fija.',
    },
    grade: {
      heading: 'Tu nota',
      body: 'La nota de la ronda es la proporción de palabras acertadas al primer intento. Ningún fallo termina el juego.',
    },
  },
};
