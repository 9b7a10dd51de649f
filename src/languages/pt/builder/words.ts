import type { BuilderCatalogue } from '../../registry.js';

export const words: BuilderCatalogue['words'] = {
  summary: 'Aprenda palavras por dicas ou imagens, ou memorize seis por vez.',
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
    mode: {
      label: 'O que os alunos fazem',
      choices: {
        learn: 'Aprender palavras por dicas',
        memorise: 'Memorizar seis por vez',
      },
    },
    repeats: {
      label: 'Vezes que cada palavra é perguntada',
    },
    count: {
      label: 'Palavras por partida',
      help: 'Deixe em branco para usar todas as que couberem.',
    },
    study: {
      label: 'Cartões de estudo e novas tentativas (desative para uma prova)',
    },
    speak: {
      label: 'Oferecer leitura em voz alta, se o aparelho tiver uma voz',
    },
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
  orDrop: 'ou solte-o aqui: .xlsx, .csv ou .txt',
  inTable: 'Edite esta lista na tabela ou abra outro arquivo no lugar dela.',
  reading: 'Lendo a lista…',
  readAgain: 'O arquivo {name} foi lido de novo, sem as alterações feitas aqui.',
  table: 'Sua lista, como foi lida',
  addRow: 'Adicionar linha',
  gridHelp:
    'Digite em qualquer célula; ↑ e ↓ mudam de linha. Solte ou cole uma imagem em uma linha para adicioná-la.',
  doubt: {
    question:
      'Esta lista pode ser lida de mais de um jeito. As palavras e dicas abaixo são as certas?',
    confirm: 'Sim, usar estas',
    problem: 'Escolha ou confirme as colunas da sua lista.',
  },
  choice: {
    sheet: 'Planilha',
    encoding: 'Letras erradas? Ler como',
    asOpened: 'A codificação usual',
    header: 'Linha de cabeçalho',
    word: 'Palavras em',
    clue: 'Dicas em',
    none: 'Nenhuma',
    swap: 'Trocar palavras e dicas',
    unused: 'Sem uso: {columns}',
    everyCell: 'Cada célula é uma palavra',
  },
  columns: {
    number: 'Linha',
    word: 'Palavra',
    clue: 'Dica',
    unused: 'Sem uso',
    picture: 'Imagem',
    delete: 'Excluir',
  },
  row: {
    word: 'Palavra da linha {number}',
    clue: 'Dica da linha {number}',
    cell: 'Coluna {column}, linha {number}',
    delete: 'Excluir a linha {number}',
    deleted: 'A linha {number} foi excluída.',
    header: 'Cabeçalho, fica de fora.',
    aboveHeader: 'Acima do cabeçalho, fica de fora.',
    heading: 'Um título, fica de fora.',
    useAsWord: 'Usar como palavra',
    alsoRight: 'Também vale:',
    needsClue: 'Adicione uma dica ou imagem para perguntar esta palavra.',
    cut: 'A dica é cortada em {max} caracteres.',
    repeated: 'Palavra repetida, fica de fora.',
    unclear: 'Não foi possível dividir uma linha em células. Corrija-a ou exclua-a.',
    pictureAlone: 'A imagem da linha {number} não tem palavra.',
  },
  toCheck: {
    faulty: '{count} {count:linha|linhas} a corrigir',
    bare: '{count} sem dica',
    undescribed: '{count} {count:imagem|imagens} a descrever',
    cut: '{count} {count:dica cortada|dicas cortadas} em {max} caracteres',
    repeated: '{count} {count:repetição ignorada|repetições ignoradas}',
  },
  pages: {
    previous: 'Linhas anteriores',
    next: 'Próximas linhas',
    range: '{first}–{last} de {count}',
    find: 'Buscar na lista',
    notFound: 'Nenhuma linha contém “{text}”.',
  },
  picture: {
    add: 'Adicionar imagem à linha {number}',
    change: 'Trocar a imagem da linha {number}',
    remove: 'Remover a imagem da linha {number}',
    added: 'A linha {number} tem uma nova imagem.',
    removed: 'A imagem da linha {number} foi removida.',
    describe: 'Descreva a imagem na dica, para os alunos que não podem vê-la.',
    unreadable:
      '{name} não é uma imagem que este navegador consiga ler. Use PNG, JPEG, WebP ou GIF.',
    tooLarge: '{name} tem mais de 40 MB. Use uma imagem menor.',
    listFull:
      'A imagem {name} não foi adicionada: uma lista comporta até 8 MB. Remova outras imagens ou faça dois jogos.',
    notKept:
      'Este navegador não consegue guardar tantas imagens. Baixe o jogo antes de fechar a página: ele abre aqui de novo, com todas elas.',
    notShown: 'As imagens só aparecem quando os alunos aprendem palavras por dicas.',
  },
  plan: '{words} palavras dão {rounds} {rounds:rodada|rodadas} e {questions} perguntas.',
  planOfSome:
    'Uma partida pergunta {words} das {count} palavras, sorteadas. Isso dá {rounds} {rounds:rodada|rodadas} e {questions} perguntas.',
  sharedClues:
    'Muitas palavras têm a mesma dica, e qualquer uma delas conta como certa. Confira qual coluna contém as dicas.',
  needsLanguage: 'Para que as palavras sejam lidas em voz alta, escolha o idioma das palavras.',
  needsList:
    'Para aprender palavras por dicas, adicione uma lista com uma dica ou imagem para cada palavra.',
  tooManyRounds:
    'Isso dá mais de {max} rodadas. Use no máximo {most} palavras por partida ou pergunte cada uma menos vezes.',
};
