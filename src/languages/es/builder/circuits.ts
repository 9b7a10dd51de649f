import type { BuilderCatalogue } from '../../registry.js';

export const circuits: BuilderCatalogue['circuits'] = {
  summary: 'Cambia puertas Y y O para encender la lámpara.',
  content: {
    heading: 'Añade tus circuitos',
    label: 'Circuitos',
    help: 'Un nivel por línea, escrito con 1, 0, «y», «o», «no» y paréntesis. Pon ? tras una puerta que se pueda cambiar y * tras una con la salida oculta. La lámpara debe empezar apagada.',
    whenBlank: 'Sin circuitos, el juego crea sus propios niveles.',
    example: '1 y? 0\n(1 o 0) y (0 y? 1)\n(1 y? 0) y no (1 o?* 0)',
  },
  sameForAll:
    'Tus circuitos son iguales para todos. Esta elección solo afecta a los niveles extra, sin nota.',
  count: '{count} {count:nivel encontrado|niveles encontrados}',
  levelName: 'Nivel {number}',
  level: '{gates} {gates:puerta|puertas}, meta {par}',
  levelWithPins: '{gates} {gates:puerta|puertas}, {pins} {pins:pin|pines}, meta {par}',
  practice:
    'Estos niveles son de práctica: sin pines fijos, cambiar todas las puertas a O siempre gana. Activa los pines fijos para una nota justa.',
  fields: {
    stages: {
      label: 'Niveles con nota',
    },
    nodes: {
      label: 'Puertas del primer nivel generado',
    },
    growth: {
      label: 'Puertas añadidas en cada nivel',
    },
    features: {
      label: 'Los niveles generados tienen',
      choices: {
        not: 'Pines fijos (NO)',
        hidden: 'Puertas ocultas',
        pins: 'Pines que coloca el estudiante',
      },
    },
    tutorial: {
      label: 'Empezar con el tutorial',
    },
    hints: {
      label: 'Ofrecer pistas, a 2 movimientos cada una',
    },
  },
};
