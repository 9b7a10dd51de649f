import type { BuilderCatalogue } from '../../registry.js';

export const words: BuilderCatalogue['words'] = {
  summary: 'Memorize seis palavras e depois digite-as.',
  content: {
    heading: 'Adicione suas palavras',
    label: 'Lista de palavras',
    help: 'Pelo menos seis, uma por linha. Para dar dicas, cole duas colunas de uma planilha ou escreva ponto e vírgula e a dica depois de cada palavra.',
    whenBlank: 'Sem uma lista, o jogo usa suas próprias palavras do dia a dia.',
    example:
      'raiz; prende a planta ao solo\ncaule; leva a água para cima\nfolha; produz alimento com a luz\nsemente; dá origem a outra planta\npétala; atrai insetos\npólen; viaja entre as flores\nfruto; protege as sementes\ncasca; reveste o tronco',
  },
  count: '{count} {count:palavra encontrada|palavras encontradas}',
  wordsRepeat:
    'Algumas palavras vão aparecer mais de uma vez: {stages} rodadas mostram {needed} palavras.',
  fields: {
    stages: {
      label: 'Rodadas com nota',
    },
    wordsLang: {
      label: 'Idioma das palavras',
      choices: {
        '': 'O mesmo do jogo',
        en: 'Inglês',
        pt: 'Português',
        es: 'Espanhol',
      },
      own: {
        choice: 'Outro idioma',
        label: 'Código do idioma, como fr ou de',
      },
    },
    showTime: {
      label: 'Tempo para memorizar',
      choices: {
        auto: 'Menor a cada rodada',
        off: 'Sem limite',
      },
      own: {
        choice: 'Um tempo fixo',
        label: 'Segundos',
      },
    },
    match: {
      label: 'Grafia das respostas',
      choices: {
        'ignore-case': 'Ignorar maiúsculas',
        exact: 'Deve ser exata',
        'ignore-accents': 'Ignorar maiúsculas e acentos',
      },
    },
    music: {
      label: 'Música',
      help: 'Só toca quando o aluno quiser.',
      choices: {
        '': 'Do próprio jogo',
        off: 'Nenhuma',
      },
      own: {
        choice: 'Uma faixa minha',
        label: 'Endereço da faixa na web',
      },
    },
  },
  classCode: {
    memorise:
      'Todos começam com as mesmas palavras, as mais curtas. As rodadas seguintes trazem de volta os erros de cada aluno e, por isso, podem variar.',
    learn: 'Todos recebem as mesmas rodadas com nota, na mesma ordem.',
  },
};
