import type { BuilderCatalogue } from '../../registry.js';

export const circuits: BuilderCatalogue['circuits'] = {
  summary: 'Troque portas para acender a lâmpada e resolva tabelas-verdade.',
  content: {
    heading: 'Adicione seus circuitos',
    label: 'Circuitos',
    help: 'Um nível por linha. Com 1, 0, “e”, “ou”, “não” e parênteses, o aluno acende uma lâmpada que começa apagada, trocando as portas marcadas com ?. Com letras, preenche a tabela-verdade; com = e um alvo, troca portas até igualá-lo. Um título termina com dois-pontos.',
    whenBlank: 'Sem circuitos, o jogo cria os próprios níveis.',
    example: 'Aquecimento: 1 e? 0\nMaioria: AB + AC + BC\nDe Morgan: não A e? não B = não (A e B)',
  },
  sameForAll:
    'Seus circuitos são iguais para todos. Esta escolha só afeta os níveis extras, sem nota.',
  count: '{count} {count:nível encontrado|níveis encontrados}',
  levelName: 'Nível {number}',
  level: '{gates} {gates:porta|portas}, meta {par}',
  levelWithPins: '{gates} {gates:porta|portas}, {pins} {pins:pino|pinos}, meta {par}',
  practice:
    'Estes níveis servem como treino: sem pinos fixos, trocar todas as portas para OU sempre vence. Ative os pinos fixos para uma nota justa.',
  operators: {
    and: 'e',
    or: 'ou',
    not: 'não',
  },
  cardsHelp:
    'Escreva o circuito de cada nível em um cartão, ou cole várias linhas de uma vez. Com letras nas entradas, o aluno trabalha com a tabela-verdade.',
  notation: {
    heading: 'Como escrever um circuito',
    rows: {
      light:
        'Com 1 e 0, o aluno acende a lâmpada, que deve começar apagada. Ele pode trocar as portas marcadas com ?.',
      fill: 'Com até quatro letras, ele preenche a tabela-verdade.',
      match: 'Com = e um alvo, ele troca portas até a tabela ficar igual ao alvo.',
      goals: 'O alvo também pode ser a coluna de saída, ou mintermos.',
      gates: 'Outras portas. XOR e XNOR não podem ser trocadas.',
      symbols: 'Símbolos de E, OU, XOR e NÃO.',
      hidden: 'Em um nível de lâmpada, * oculta a saída da porta.',
    },
  },
  card: {
    circuit: 'Circuito',
    title: 'Título do nível',
    text: 'Instruções',
    comment: 'Sua anotação (não aparece no jogo)',
    pins: 'Pinos na mão',
  },
  pinsAsNeeded: 'Um, se precisar',
  add: 'Adicionar um nível',
  moveUp: 'Subir o nível {number}',
  moveDown: 'Descer o nível {number}',
  remove: 'Excluir o nível {number}',
  removed: '“{name}” foi excluído.',
  removedBlank: 'Um nível foi excluído.',
  fillLevel: '{gates} {gates:porta|portas}, {rows} linhas',
  tableOf: '{level}: tabela-verdade',
  columns: {
    output: 'Saída',
    start: 'Início',
    goal: 'Alvo',
  },
  notDrawnYet: 'O circuito é desenhado aqui.',
  tooLargeToDraw: 'Grande demais para desenhar aqui. Veja na prévia.',
  noCircuit: 'ainda falta o circuito.',
  switchWithoutGoal: 'O ? só tem efeito quando você põe = e um alvo.',
  mendCards: 'Um nível tem um erro. O cartão dele diz qual.',
  mended: 'Agora dá para ler. Saia da caixa para ver os cartões.',
  noRoom: 'Nada foi adicionado: um jogo tem no máximo {max} níveis.',
  notPasted: 'Nada foi colado. {cause}',
  notPlayed: 'Os alunos não vão jogar este nível: ele vem depois do último com nota.',
  ungraded:
    '“{label}” está em {stages}, então {count} dos seus níveis {count:fica|ficam} fora do jogo e da nota. Esvazie essa caixa para dar nota a todos.',
  tooManyGraded:
    '“{label}” está em {stages}, mas você só tem {count} {count:nível|níveis}. Diminua o número ou adicione níveis.',
  readyMade: 'Adicionar níveis prontos',
  starts: {
    course: {
      name: 'Um primeiro curso',
      about: '{count} níveis, do E a De Morgan e ao somador',
    },
    gates: {
      name: 'As portas básicas',
      about: '{count} tabelas-verdade para preencher',
    },
    lamp: {
      name: 'Um aquecimento',
      about: '{count} lâmpadas para acender, sem tabelas',
    },
  },
  exercises: {
    oneSwitch: {
      title: 'Uma troca',
      text: 'Toque na porta verde para trocá-la entre E e OU.',
    },
    twoSwitches: {
      title: 'Os dois lados',
      text: 'A porta do topo precisa das duas entradas verdadeiras.',
    },
    fixedPin: {
      title: 'Ao contrário',
      text: 'Um pequeno círculo nega a porta, então ela precisa de entradas falsas.',
    },
    hiddenGate: {
      title: 'No escuro',
      text: 'Uma porta tracejada oculta a saída. Deduza-a pelas entradas.',
    },
    and: {
      title: 'E',
      text: 'Dê a saída de cada linha. O E só dá 1 quando as duas entradas são 1.',
    },
    or: {
      title: 'OU',
      text: 'O OU dá 1 quando pelo menos uma entrada é 1.',
    },
    not: {
      title: 'NÃO',
      text: 'Um pequeno círculo significa NÃO: ele troca 1 por 0, e 0 por 1.',
    },
    nand: {
      title: 'NAND',
      text: 'NAND é um E seguido de um NÃO.',
    },
    nor: {
      title: 'NOR',
      text: 'NOR é um OU seguido de um NÃO.',
    },
    xor: {
      title: 'XOR',
      text: 'O XOR dá 1 quando as entradas são diferentes.',
    },
    xnor: {
      title: 'XNOR',
      text: 'XNOR é um XOR seguido de um NÃO.',
    },
    firstMatch: {
      title: 'O alarme',
      text: 'Troque portas para que ele toque quando a janela A ou a B estiver aberta, mas só se C o armar.',
    },
    deMorgan: {
      title: 'De Morgan',
      text: 'Monte “não (A e (B ou C))” com entradas negadas. Quando o NÃO entra nos parênteses, E e OU trocam de lugar.',
    },
    absorption: {
      title: 'Absorção',
      text: 'Preencha a tabela e observe. B faz alguma diferença?',
    },
    distribution: {
      title: 'Distributiva',
      text: 'Monte “A ou (B e C)”, com A dos dois lados.',
    },
    multiplexer: {
      title: 'Multiplexador',
      text: 'S seleciona: a saída é A quando S é 0, e B quando S é 1.',
    },
    sum: {
      title: 'Somador: a soma',
      text: 'Um somador soma os bits A, B e C. Este circuito dá o último dígito do total, em binário.',
    },
    carry: {
      title: 'Somador: o vai-um',
      text: 'O vai-um é 1 quando pelo menos dois entre A, B e C são 1.',
    },
  },
  fields: {
    tasks: {
      label: 'Nos níveis gerados, o aluno deve',
      choices: {
        light: 'Acender a lâmpada',
        fill: 'Preencher a tabela',
        match: 'Igualar a tabela',
      },
    },
    inputs: {
      label: 'Entradas de uma tabela-verdade gerada',
    },
    solutions: {
      label: 'Mostrar a solução após cada nível',
    },
    stages: {
      label: 'Níveis com nota',
    },
    nodes: {
      label: 'Portas no primeiro nível gerado',
    },
    growth: {
      label: 'Portas a mais em cada nível',
    },
    features: {
      label: 'Os níveis gerados têm',
      choices: {
        not: 'Pinos fixos (NÃO)',
        hidden: 'Portas ocultas',
        pins: 'Pinos para o aluno colocar',
        xor: 'Portas XOR',
      },
    },
    tutorial: {
      label: 'Começar pelo tutorial',
    },
    hints: {
      label: 'Oferecer dicas, a 2 jogadas cada',
    },
  },
};
