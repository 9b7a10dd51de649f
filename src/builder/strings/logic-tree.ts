import { phrase } from '../../core/phrase.js';

export const summary = phrase({
  en: 'Switch AND and OR gates to light the lamp.',
  pt: 'Troque portas E e OU para acender a lâmpada.',
  es: 'Cambia puertas Y y O para encender la lámpara.',
});
export const content = {
  heading: phrase({
    en: 'Add your circuits',
    pt: 'Adicione seus circuitos',
    es: 'Añade tus circuitos',
  }),
  label: phrase({ en: 'Circuits', pt: 'Circuitos', es: 'Circuitos' }),
  help: phrase({
    en: 'One level to a line, written with 1, 0, “and”, “or”, “not” and brackets. Put ? after a gate that students may switch, and * after one whose output is hidden. The lamp must start dark.',
    pt: 'Um nível por linha, escrito com 1, 0, “e”, “ou”, “não” e parênteses. Ponha ? depois de uma porta que o aluno pode trocar e * depois de uma com a saída oculta. A lâmpada deve começar apagada.',
    es: 'Un nivel por línea, escrito con 1, 0, «y», «o», «no» y paréntesis. Pon ? tras una puerta que se pueda cambiar y * tras una con la salida oculta. La lámpara debe empezar apagada.',
  }),
  whenBlank: phrase({
    en: 'With no circuits, the game makes its own levels.',
    pt: 'Sem circuitos, o jogo cria os próprios níveis.',
    es: 'Sin circuitos, el juego crea sus propios niveles.',
  }),
  example: phrase({
    en: '1 and? 0\n(1 or 0) and (0 and? 1)\n(1 and? 0) and not (1 or?* 0)',
    pt: '1 e? 0\n(1 ou 0) e (0 e? 1)\n(1 e? 0) e não (1 ou?* 0)',
    es: '1 y? 0\n(1 o 0) y (0 y? 1)\n(1 y? 0) y no (1 o?* 0)',
  }),
};
export const sameForAll = phrase({
  en: 'Your own circuits are the same for everyone. This choice affects only the extra, ungraded levels.',
  pt: 'Seus circuitos são iguais para todos. Esta escolha só afeta os níveis extras, sem nota.',
  es: 'Tus circuitos son iguales para todos. Esta elección solo afecta a los niveles extra, sin nota.',
});
export const count = phrase({
  en: '{count} {count:level|levels} found',
  pt: '{count} {count:nível encontrado|níveis encontrados}',
  es: '{count} {count:nivel encontrado|niveles encontrados}',
});
export const levelName = phrase({
  en: 'Level {number}',
  pt: 'Nível {number}',
  es: 'Nivel {number}',
});
export const level = phrase({
  en: '{gates} {gates:gate|gates}, par {par}',
  pt: '{gates} {gates:porta|portas}, meta {par}',
  es: '{gates} {gates:puerta|puertas}, meta {par}',
});
export const levelWithPins = phrase({
  en: '{gates} {gates:gate|gates}, {pins} {pins:pin|pins}, par {par}',
  pt: '{gates} {gates:porta|portas}, {pins} {pins:pino|pinos}, meta {par}',
  es: '{gates} {gates:puerta|puertas}, {pins} {pins:pin|pines}, meta {par}',
});
export const practice = phrase({
  en: 'These levels are practice: without fixed pins, switching every gate to OR always wins. Turn fixed pins on for a fair grade.',
  pt: 'Estes níveis servem como treino: sem pinos fixos, trocar todas as portas para OU sempre vence. Ative os pinos fixos para uma nota justa.',
  es: 'Estos niveles son de práctica: sin pines fijos, cambiar todas las puertas a O siempre gana. Activa los pines fijos para una nota justa.',
});
export const fields = {
  stages: {
    label: phrase({ en: 'Graded levels', pt: 'Níveis com nota', es: 'Niveles con nota' }),
  },
  nodes: {
    label: phrase({
      en: 'Gates in the first generated level',
      pt: 'Portas no primeiro nível gerado',
      es: 'Puertas del primer nivel generado',
    }),
  },
  growth: {
    label: phrase({
      en: 'Gates added with each level',
      pt: 'Portas a mais em cada nível',
      es: 'Puertas añadidas en cada nivel',
    }),
  },
  features: {
    label: phrase({
      en: 'Generated levels have',
      pt: 'Os níveis gerados têm',
      es: 'Los niveles generados tienen',
    }),
    several: true,
    choices: {
      not: phrase({ en: 'Fixed pins (NOT)', pt: 'Pinos fixos (NÃO)', es: 'Pines fijos (NO)' }),
      hidden: phrase({ en: 'Hidden gates', pt: 'Portas ocultas', es: 'Puertas ocultas' }),
      pins: phrase({
        en: 'Pins for the student to place',
        pt: 'Pinos para o aluno colocar',
        es: 'Pines que coloca el estudiante',
      }),
    },
  },
  tutorial: {
    label: phrase({
      en: 'Begin with the tutorial',
      pt: 'Começar pelo tutorial',
      es: 'Empezar con el tutorial',
    }),
  },
  hints: {
    label: phrase({
      en: 'Offer hints, at 2 moves each',
      pt: 'Oferecer dicas, a 2 jogadas cada',
      es: 'Ofrecer pistas, a 2 movimientos cada una',
    }),
  },
};
