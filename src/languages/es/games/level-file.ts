import type { GameCatalogue } from '../../registry.js';

export const levelFile: GameCatalogue['levelFile'] = {
  inLevel: 'Nivel {level}: {problem}',
  atNode: 'el nodo {node} {problem}',
  inNode: 'en el nodo {node}, {problem}',
  quoted: '«{text}»',
  theEnd: 'el final',
  brokenJson: 'El JSON no es válido. Revisa comillas, comas y corchetes. ({detail})',
  tooMuchJson:
    'Este JSON tiene mucho más de lo que necesitan {max} niveles. Comprueba que sea un archivo de niveles.',
  levelCount: 'Indica de 1 a {max} niveles.',
  tooManyGates: 'tiene más de {max} puertas. Quita algunas.',
  badField: '«{field}» debe ser {expected}.',
  nodeList: 'una lista de nodos',
  missingInput: 'tiene una entrada ausente: «{field}» debe ser {expected}.',
  cycle: 'está en un ciclo. Revisa sus entradas.',
  shared: 'está compartido. Da a cada entrada su propio nodo.',
  unreachable: 'no está conectado a la cima. Conéctalo o quítalo.',
  topIsSource: 'es la cima, así que debe ser una puerta.',
  atLine: 'en la línea {line}, posición {position}, {problem}',
  atPosition: 'en la posición {position}, {problem}',
  unexpected: 'se esperaba {expected}, pero llegó {found}.',
  anInput: 'una letra, 0, 1 o «(»',
  anOperator: 'un operador como «y» u «o»',
  aRow: 'una fila de 0 a {max}',
  aName: 'una letra, con hasta 3 cifras',
  textInQuotes: 'texto entre comillas',
  notAName:
    '{word} no puede ser una entrada. Usa una letra, como A o x1, o junta mayúsculas, como AB. Un título termina con dos puntos.',
  overbar: 'no se puede leer una barra sobre la letra. Escribe A’ o «no A».',
  mixedCase: '{name} aparece como {other} en otro punto. Escribe cada entrada siempre igual.',
  lockedXor: 'una puerta XOR no puede ser conmutable. Solo Y y O se conmutan.',
  noGate: 'no tiene ninguna puerta. Une dos entradas, como en «A y B».',
  lamp: 'la lámpara',
  topNode: 'el nodo 0 (la cima)',
  alreadyLit:
    '{top} ya se enciende, así que no hay nada que resolver. Cambia un 0, un 1 o una puerta.',
  cannotBeWon: '{top} no se enciende con 0 pines. Añade un pin o haz conmutable una puerta.',
  tableInputs: '{name} es una entrada de más. Una tabla de verdad tiene como máximo {max}.',
  tableGates: 'esta puerta sobra. Un circuito con entradas con nombre tiene como máximo {max}.',
  tableSwitches: 'esta puerta conmutable sobra. Un circuito con objetivo tiene como máximo {max}.',
  hiddenInTable: 'un circuito con entradas con nombre no puede tener una puerta oculta.',
  pinsInTable: 'un circuito con entradas con nombre se juega sin pines. Quita «pins».',
  goalWithoutNames: 'un objetivo necesita un circuito con entradas con nombre, como A y B.',
  goalLength: 'el objetivo necesita {rows} cifras, una por cada fila de la tabla.',
  markInGoal:
    'el objetivo no puede llevar «?» ni «*». Pon el circuito a la izquierda de «=» y el objetivo a la derecha.',
  strangerInGoal:
    'el objetivo usa {name}, y el circuito a la izquierda de «=» no. Un título termina con dos puntos.',
  twoGoals: 'tiene un objetivo en «circuit» y otro en «goal». Deja solo uno.',
  alreadyRight:
    'el circuito ya es igual al objetivo, así que no hay nada que resolver. Empieza con una puerta conmutable cambiada.',
  outOfReach:
    'ningún cambio de puertas da el objetivo, {goal}. Revisa el objetivo o haz conmutables más puertas.',
  nothingToSwitch:
    'ninguna puerta es conmutable, así que no se puede llegar al objetivo. Pon «?» tras una puerta, como en «A y? B».',
  unknownVersion: 'Solo se pueden leer las versiones 1 y 2. Revisa «version».',
  needsVersion: '«circuit» solo se lee en un archivo con «version»: 2.',
  pinOnSource: 'es una fuente, que solo admite «not» en un archivo con «version»: 2.',
  taskNeeds: {
    light: 'la tarea «light» no admite entradas con nombre ni objetivo.',
    fill: 'la tarea «fill» necesita entradas con nombre y no admite objetivo.',
    match: 'la tarea «match» necesita entradas con nombre y un objetivo.',
  },
};
