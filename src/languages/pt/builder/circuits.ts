import type { BuilderCatalogue } from '../../registry.js';

export const circuits: BuilderCatalogue['circuits'] = {
  summary: 'Troque portas E e OU para acender a lâmpada.',
  content: {
    heading: 'Adicione seus circuitos',
    label: 'Circuitos',
    help: 'Um nível por linha, escrito com 1, 0, “e”, “ou”, “não” e parênteses. Ponha ? depois de uma porta que o aluno pode trocar e * depois de uma com a saída oculta. A lâmpada deve começar apagada.',
    whenBlank: 'Sem circuitos, o jogo cria os próprios níveis.',
    example: '1 e? 0\n(1 ou 0) e (0 e? 1)\n(1 e? 0) e não (1 ou?* 0)',
  },
  sameForAll:
    'Seus circuitos são iguais para todos. Esta escolha só afeta os níveis extras, sem nota.',
  count: '{count} {count:nível encontrado|níveis encontrados}',
  levelName: 'Nível {number}',
  level: '{gates} {gates:porta|portas}, meta {par}',
  levelWithPins: '{gates} {gates:porta|portas}, {pins} {pins:pino|pinos}, meta {par}',
  practice:
    'Estes níveis servem como treino: sem pinos fixos, trocar todas as portas para OU sempre vence. Ative os pinos fixos para uma nota justa.',
  fields: {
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
