import type { GameCatalogue } from '../../registry.js';

export const levelFile: GameCatalogue['levelFile'] = {
  xor: 'XOR',
  inLevel: 'Nivel {level}: {problem}',
  atNode: 'el nodo {node} {problem}',
  inNode: 'en el nodo {node}, {problem}',
  atPosition:
    'en la línea {line}, posición {position}, se esperaba {expected}, pero llegó {found}.',
  anInput: '0, 1 o «(»',
  anOperator: '«y» u «o»',
  aGate: 'una puerta entre paréntesis tras «no»',
  quoted: '«{text}»',
  theEnd: 'el final',
  brokenJson: 'El JSON no es válido. Revisa comillas, comas y corchetes. ({detail})',
  unknownVersion: 'Solo se puede leer la versión 1. Revisa «version».',
  levelCount: 'Indica de 1 a {max} niveles.',
  tooManyGates: 'tiene más de {max} puertas. Quita algunas.',
  badField: '«{field}» debe ser {expected}.',
  nodeList: 'una lista de nodos',
  missingInput: 'tiene una entrada ausente: «{field}» debe ser {expected}.',
  cycle: 'está en un ciclo. Revisa sus entradas.',
  shared: 'está compartido. Da a cada entrada su propio nodo.',
  unreachable: 'no está conectado a la cima. Conéctalo o quítalo.',
  pinOnSource: 'es una fuente, y solo las puertas admiten «not».',
  topIsSource: 'es la cima, así que debe ser una puerta.',
  alreadyLit: '(la cima) ya está encendido. Cambia una fuente o una puerta.',
  cannotBeWon: '(la cima) no se enciende con 0 pines. Añade un pin o haz conmutable una puerta.',
};
