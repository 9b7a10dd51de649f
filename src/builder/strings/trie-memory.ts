import { phrase } from '../../core/phrase.js';

export const summary = phrase({
  en: 'Memorise six words, then type them back.',
  pt: 'Memorize seis palavras e depois digite-as.',
  es: 'Memoriza seis palabras y luego escríbelas.',
});
export const content = {
  heading: phrase({ en: 'Add your words', pt: 'Adicione suas palavras', es: 'Añade tus palabras' }),
  label: phrase({ en: 'Word list', pt: 'Lista de palavras', es: 'Lista de palabras' }),
  help: phrase({
    en: 'At least six, one to a line. For clues, paste two columns from a spreadsheet, or write a semicolon and the clue after each word.',
    pt: 'Pelo menos seis, uma por linha. Para dar dicas, cole duas colunas de uma planilha ou escreva ponto e vírgula e a dica depois de cada palavra.',
    es: 'Al menos seis, una por línea. Para dar pistas, pega dos columnas de una hoja de cálculo o escribe un punto y coma y la pista tras cada palabra.',
  }),
  whenBlank: phrase({
    en: 'With no list, the game uses its own everyday words.',
    pt: 'Sem uma lista, o jogo usa suas próprias palavras do dia a dia.',
    es: 'Sin una lista, el juego usa sus propias palabras cotidianas.',
  }),
  example: phrase({
    en: 'root; holds the plant in the soil\nstem; carries water upwards\nleaf; makes food from light\nseed; grows into a new plant\npetal; attracts insects\npollen; travels between flowers\nfruit; protects the seeds\nbark; covers the trunk',
    pt: 'raiz; prende a planta ao solo\ncaule; leva a água para cima\nfolha; produz alimento com a luz\nsemente; dá origem a outra planta\npétala; atrai insetos\npólen; viaja entre as flores\nfruto; protege as sementes\ncasca; reveste o tronco',
    es: 'raíz; sujeta la planta al suelo\ntallo; lleva el agua hacia arriba\nhoja; produce alimento con la luz\nsemilla; da origen a otra planta\npétalo; atrae a los insectos\npolen; viaja entre las flores\nfruto; protege las semillas\ncorteza; cubre el tronco',
  }),
};
export const count = phrase({
  en: '{count} {count:word|words} found',
  pt: '{count} {count:palavra encontrada|palavras encontradas}',
  es: '{count} {count:palabra encontrada|palabras encontradas}',
});
export const wordsRepeat = phrase({
  en: 'Some words will come up more than once: {stages} rounds show {needed} words.',
  pt: 'Algumas palavras vão aparecer mais de uma vez: {stages} rodadas mostram {needed} palavras.',
  es: 'Algunas palabras saldrán más de una vez: {stages} rondas muestran {needed} palabras.',
});
export const fields = {
  stages: {
    label: phrase({ en: 'Graded rounds', pt: 'Rodadas com nota', es: 'Rondas con nota' }),
  },
  wordsLang: {
    label: phrase({
      en: 'Language of the words',
      pt: 'Idioma das palavras',
      es: 'Idioma de las palabras',
    }),
    choices: {
      '': phrase({ en: 'Same as the game', pt: 'O mesmo do jogo', es: 'El mismo del juego' }),
      en: phrase({ en: 'English', pt: 'Inglês', es: 'Inglés' }),
      pt: phrase({ en: 'Portuguese', pt: 'Português', es: 'Portugués' }),
      es: phrase({ en: 'Spanish', pt: 'Espanhol', es: 'Español' }),
    },
    own: {
      choice: phrase({ en: 'Another language', pt: 'Outro idioma', es: 'Otro idioma' }),
      label: phrase({
        en: 'Language code, such as fr or de',
        pt: 'Código do idioma, como fr ou de',
        es: 'Código del idioma, como fr o de',
      }),
    },
  },
  showTime: {
    label: phrase({
      en: 'Time to memorise',
      pt: 'Tempo para memorizar',
      es: 'Tiempo para memorizar',
    }),
    choices: {
      auto: phrase({
        en: 'Shorter each round',
        pt: 'Menor a cada rodada',
        es: 'Más corto en cada ronda',
      }),
      off: phrase({ en: 'No limit', pt: 'Sem limite', es: 'Sin límite' }),
    },
    own: {
      choice: phrase({ en: 'A fixed time', pt: 'Um tempo fixo', es: 'Un tiempo fijo' }),
      label: phrase({ en: 'Seconds', pt: 'Segundos', es: 'Segundos' }),
      initial: '20',
    },
  },
  match: {
    label: phrase({
      en: 'Spelling of answers',
      pt: 'Grafia das respostas',
      es: 'Ortografía de las respuestas',
    }),
    choices: {
      'ignore-case': phrase({
        en: 'Ignore capitals',
        pt: 'Ignorar maiúsculas',
        es: 'Ignorar mayúsculas',
      }),
      exact: phrase({ en: 'Must be exact', pt: 'Deve ser exata', es: 'Debe ser exacta' }),
      'ignore-accents': phrase({
        en: 'Ignore capitals and accents',
        pt: 'Ignorar maiúsculas e acentos',
        es: 'Ignorar mayúsculas y tildes',
      }),
    },
  },
  music: {
    label: phrase({ en: 'Music', pt: 'Música', es: 'Música' }),
    help: phrase({
      en: 'Silent until a student presses play.',
      pt: 'Só toca quando o aluno quiser.',
      es: 'Solo suena si el estudiante la activa.',
    }),
    choices: {
      '': phrase({ en: 'Built-in', pt: 'Do próprio jogo', es: 'La del juego' }),
      off: phrase({ en: 'None', pt: 'Nenhuma', es: 'Ninguna' }),
    },
    own: {
      choice: phrase({ en: 'My own track', pt: 'Uma faixa minha', es: 'Una pista propia' }),
      label: phrase({
        en: 'Web address of the track',
        pt: 'Endereço da faixa na web',
        es: 'Dirección web de la pista',
      }),
    },
  },
};
