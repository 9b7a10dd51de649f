import type { GameCatalogue } from '../../registry.js';

export const tables: GameCatalogue['tables'] = {
  tagline: 'Descifra circuitos y sus tablas de verdad.',
  table: 'Tabla de verdad. Las flechas arriba y abajo eligen una fila.',
  differs: 'difiere',
  fill: {
    goal: 'Deduce la lámpara en cada fila y marca 1 o 0. Un error anula un acierto.',
    lesson:
      'Cada fila fija las torres: 1 es encendida. La puerta Y necesita ambas. Pulsa la casilla una vez para 1 y dos para 0; luego, Comprobar.',
    filled: '{filled} de {count} filas',
    outputColumn: 'Salida',
    yoursColumn: 'La tuya',
    empty: 'vacía',
    fromHint: 'dada por una pista',
    output: 'Salida para {row}: {value}',
    takeHint: 'Pista −1',
    hint: '{row} da {value}: sigue los cables. Esta fila no cuenta.',
    clear: 'Borrar',
    check: 'Comprobar',
    trace: 'Elige una fila para ver su recorrido.',
    right: 'Aciertos: {rowsRight} de {count}',
    wrong: '{count} {count:error|errores}',
    yoursAlone: 'la tuya, {yours}',
    row: 'la tuya, {yours}; salida {output}',
  },
  match: {
    goal: 'Cambia las puertas verdes hasta que la columna de la lámpara iguale la de la bandera.',
    lesson:
      'Las filas con ≠ no dan el objetivo. Elige una para encender sus cables, sin coste. Luego cambia la puerta verde.',
    circuitColumn: 'Ahora',
    goalColumn: 'Objetivo',
    row: 'ahora {output}, objetivo {goal}',
    differing: '{count} {count:fila difiere|filas difieren}',
    hint: '{gate}: cámbiala a {type}. La fila {row} lo necesita.',
    won: '¡Tablas iguales!',
  },
  manual: {
    fill: {
      heading: 'Completa la tabla',
      body: 'Al elegir una fila, sus valores pasan a las torres: 1 es verdadero y 0 es falso. Deduce si la lámpara se enciende y pulsa la casilla de la fila una vez para 1 y dos para 0. Comprobar termina el nivel.',
    },
    match: {
      heading: 'Iguala la tabla',
      body: 'Alterna las puertas verdes entre Y y O hasta que la columna del circuito (la lámpara) iguale el objetivo (la bandera) en todas las filas. Las que difieren llevan ≠. Elegir una fila es gratis y enciende sus cables.',
    },
    grade: {
      heading: 'La nota de la tabla completada',
      body: 'Aciertos menos errores, entre el total de filas. Una fila vacía no cuenta. Saltar da nota 0.',
    },
    hints: {
      heading: 'Pistas en la tabla por completar',
      body: 'Una pista completa una fila y enciende sus cables. Esa fila no cuenta como acierto ni como error.',
    },
    points: {
      heading: 'Puntos de una tabla',
      body: 'Cada fila y cada puerta vale 10, por tu nota.',
    },
    keyboard:
      'Las flechas recorren las puertas o las filas, y Tab va del circuito a la tabla. Intro o Espacio actúa. En la tabla por completar, 0 y 1 marcan la fila y bajan, y Supr la borra.',
  },
};
