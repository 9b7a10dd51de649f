import type { BuilderCatalogue } from '../../registry.js';

export const circuits: BuilderCatalogue['circuits'] = {
  summary: 'Cambia puertas para encender la lámpara y resuelve tablas de verdad.',
  content: {
    heading: 'Añade tus circuitos',
    label: 'Circuitos',
    help: 'Un nivel por línea. Con 1, 0, «y», «o», «no» y paréntesis, hay que encender una lámpara que empieza apagada, cambiando las puertas marcadas con ?. Con letras se completa la tabla de verdad; con = y un objetivo se cambian puertas hasta igualarlo. Un título termina con dos puntos.',
    whenBlank: 'Sin circuitos, el juego crea sus propios niveles.',
    example: 'Calentamiento: 1 y? 0\nMayoría: AB + AC + BC\nDe Morgan: no A y? no B = no (A y B)',
  },
  sameForAll:
    'Tus circuitos son iguales para todos. Esta elección solo afecta a los niveles extra, sin nota.',
  count: '{count} {count:nivel encontrado|niveles encontrados}',
  levelName: 'Nivel {number}',
  level: '{gates} {gates:puerta|puertas}, meta {par}',
  levelWithPins: '{gates} {gates:puerta|puertas}, {pins} {pins:pin|pines}, meta {par}',
  practice:
    'Estos niveles son de práctica: sin pines fijos, cambiar todas las puertas a O siempre gana. Activa los pines fijos para una nota justa.',
  operators: {
    and: 'y',
    or: 'o',
    not: 'no',
  },
  cardsHelp:
    'Escribe el circuito de cada nivel en una tarjeta, o pega varias líneas a la vez. Con letras en las entradas, se trabaja con la tabla de verdad.',
  notation: {
    heading: 'Cómo escribir un circuito',
    rows: {
      light:
        'Con 1 y 0, hay que encender la lámpara, que debe empezar apagada. Se pueden cambiar las puertas marcadas con ?.',
      fill: 'Con hasta cuatro letras, hay que completar la tabla de verdad.',
      match:
        'Con = y un objetivo, hay que cambiar puertas hasta que la tabla sea igual al objetivo.',
      goals: 'El objetivo también puede ser la columna de salida, o minitérminos.',
      gates: 'Otras puertas. XOR y XNOR no se pueden cambiar.',
      symbols: 'Signos de Y, O, XOR y NO.',
      hidden: 'En un nivel de lámpara, * oculta la salida de la puerta.',
    },
  },
  card: {
    circuit: 'Circuito',
    title: 'Título del nivel',
    text: 'Instrucciones',
    comment: 'Tu nota (no aparece en el juego)',
    pins: 'Pines en mano',
  },
  pinsAsNeeded: 'Uno, si hace falta',
  add: 'Añadir un nivel',
  moveUp: 'Subir el nivel {number}',
  moveDown: 'Bajar el nivel {number}',
  remove: 'Eliminar el nivel {number}',
  removed: 'Se eliminó «{name}».',
  removedBlank: 'Se eliminó un nivel.',
  fillLevel: '{gates} {gates:puerta|puertas}, {rows} filas',
  tableOf: '{level}: tabla de verdad',
  columns: {
    output: 'Salida',
    start: 'Inicio',
    goal: 'Objetivo',
  },
  notDrawnYet: 'Aquí se dibuja el circuito.',
  tooLargeToDraw: 'Demasiado grande para dibujarlo aquí. Míralo en la vista previa.',
  noCircuit: 'aún falta el circuito.',
  switchWithoutGoal: 'El ? no tiene efecto hasta que añadas = y un objetivo.',
  mendCards: 'Un nivel tiene un error. Su tarjeta dice cuál.',
  mended: 'Ya se puede leer. Sal del cuadro para ver las tarjetas.',
  noRoom: 'No se añadió nada: un juego tiene como máximo {max} niveles.',
  notPasted: 'No se pegó nada. {cause}',
  notPlayed: 'Nadie jugará este nivel: va después del último con nota.',
  ungraded:
    '«{label}» es {stages}, así que {count} de tus niveles {count:queda|quedan} fuera del juego y de la nota. Vacía ese cuadro para calificarlos todos.',
  tooManyGraded:
    '«{label}» es {stages}, pero solo tienes {count} {count:nivel|niveles}. Baja el número o añade niveles.',
  readyMade: 'Añadir niveles ya hechos',
  starts: {
    course: {
      name: 'Un primer curso',
      about: '{count} niveles, de Y a De Morgan y al sumador',
    },
    gates: {
      name: 'Las puertas básicas',
      about: '{count} tablas de verdad por completar',
    },
    lamp: {
      name: 'Un calentamiento',
      about: '{count} lámparas por encender, sin tablas',
    },
  },
  exercises: {
    oneSwitch: {
      title: 'Un cambio',
      text: 'Pulsa la puerta verde para cambiarla entre Y y O.',
    },
    twoSwitches: {
      title: 'Los dos lados',
      text: 'La puerta de arriba necesita sus dos entradas verdaderas.',
    },
    fixedPin: {
      title: 'Al revés',
      text: 'Un círculo pequeño niega la puerta, así que necesita entradas falsas.',
    },
    hiddenGate: {
      title: 'A oscuras',
      text: 'Una puerta discontinua oculta su salida. Dedúcela de sus entradas.',
    },
    and: {
      title: 'Y',
      text: 'Da la salida de cada fila. Y solo da 1 cuando las dos entradas son 1.',
    },
    or: {
      title: 'O',
      text: 'O da 1 cuando al menos una entrada es 1.',
    },
    not: {
      title: 'NO',
      text: 'Un círculo pequeño significa NO: cambia 1 por 0, y 0 por 1.',
    },
    nand: {
      title: 'NAND',
      text: 'NAND es una Y seguida de un NO.',
    },
    nor: {
      title: 'NOR',
      text: 'NOR es una O seguida de un NO.',
    },
    xor: {
      title: 'XOR',
      text: 'XOR da 1 cuando sus entradas son distintas.',
    },
    xnor: {
      title: 'XNOR',
      text: 'XNOR es una XOR seguida de un NO.',
    },
    firstMatch: {
      title: 'La alarma',
      text: 'Cambia puertas para que suene si la ventana A o la B está abierta, pero solo si C la activa.',
    },
    deMorgan: {
      title: 'De Morgan',
      text: 'Construye «no (A y (B o C))» con entradas negadas. Cuando el NO entra en el paréntesis, Y y O se intercambian.',
    },
    absorption: {
      title: 'Absorción',
      text: 'Completa la tabla y obsérvala. ¿Influye B alguna vez?',
    },
    distribution: {
      title: 'Distributiva',
      text: 'Construye «A o (B y C)», con A en los dos lados.',
    },
    multiplexer: {
      title: 'Multiplexor',
      text: 'S selecciona: la salida es A cuando S es 0, y B cuando S es 1.',
    },
    sum: {
      title: 'Sumador: la suma',
      text: 'Un sumador suma los bits A, B y C. Este circuito da la última cifra del total, en binario.',
    },
    carry: {
      title: 'Sumador: el acarreo',
      text: 'El acarreo es 1 cuando al menos dos de A, B y C son 1.',
    },
  },
  fields: {
    tasks: {
      label: 'En los niveles generados hay que',
      choices: {
        light: 'Encender la lámpara',
        fill: 'Completar la tabla',
        match: 'Igualar la tabla',
      },
    },
    inputs: {
      label: 'Entradas de una tabla de verdad generada',
    },
    solutions: {
      label: 'Mostrar la solución tras cada nivel',
    },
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
        xor: 'Puertas XOR',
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
