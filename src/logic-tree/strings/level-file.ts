import { phrase } from '../../core/phrase.js';

export const inLevel = phrase({
  en: 'Level {level}: {problem}',
  pt: 'Nível {level}: {problem}',
  es: 'Nivel {level}: {problem}',
});
export const atNode = phrase({
  en: 'node {node} {problem}',
  pt: 'o nó {node} {problem}',
  es: 'el nodo {node} {problem}',
});
export const inNode = phrase({
  en: 'in node {node}, {problem}',
  pt: 'no nó {node}, {problem}',
  es: 'en el nodo {node}, {problem}',
});
export const atPosition = phrase({
  en: 'at line {line}, position {position}, expected {expected} but found {found}.',
  pt: 'na linha {line}, posição {position}, esperava-se {expected}, mas veio {found}.',
  es: 'en la línea {line}, posición {position}, se esperaba {expected}, pero llegó {found}.',
});
export const anInput = phrase({ en: '0, 1 or “(”', pt: '0, 1 ou “(”', es: '0, 1 o «(»' });
export const anOperator = phrase({ en: '“and” or “or”', pt: '“e” ou “ou”', es: '«y» u «o»' });
export const aGate = phrase({
  en: 'a gate in parentheses after “not”',
  pt: 'uma porta entre parênteses após “não”',
  es: 'una puerta entre paréntesis tras «no»',
});
export const quoted = phrase({ en: '“{text}”', pt: '“{text}”', es: '«{text}»' });
export const theEnd = phrase({ en: 'the end', pt: 'o fim', es: 'el final' });

export const brokenJson = phrase({
  en: 'The JSON isn’t valid. Check its quotes, commas and brackets. ({detail})',
  pt: 'O JSON não é válido. Confira aspas, vírgulas e colchetes. ({detail})',
  es: 'El JSON no es válido. Revisa comillas, comas y corchetes. ({detail})',
});
export const unknownVersion = phrase({
  en: 'Only version 1 can be read. Check “version”.',
  pt: 'Só é possível ler a versão 1. Confira “version”.',
  es: 'Solo se puede leer la versión 1. Revisa «version».',
});
export const levelCount = phrase({
  en: 'Give from 1 to {max} levels.',
  pt: 'Forneça de 1 a {max} níveis.',
  es: 'Indica de 1 a {max} niveles.',
});
export const tooManyGates = phrase({
  en: 'it has over {max} gates. Remove some.',
  pt: 'há mais de {max} portas. Remova algumas.',
  es: 'tiene más de {max} puertas. Quita algunas.',
});
export const badField = phrase({
  en: '“{field}” must be {expected}.',
  pt: '“{field}” deve ser {expected}.',
  es: '«{field}» debe ser {expected}.',
});
export const nodeList = phrase({
  en: 'a list of nodes',
  pt: 'uma lista de nós',
  es: 'una lista de nodos',
});
export const missingInput = phrase({
  en: 'has a missing input: “{field}” must be {expected}.',
  pt: 'tem uma entrada ausente: “{field}” deve ser {expected}.',
  es: 'tiene una entrada ausente: «{field}» debe ser {expected}.',
});
export const cycle = phrase({
  en: 'is in a cycle. Check its inputs.',
  pt: 'está em um ciclo. Confira suas entradas.',
  es: 'está en un ciclo. Revisa sus entradas.',
});
export const shared = phrase({
  en: 'is shared. Give each input a node of its own.',
  pt: 'é compartilhado. Dê a cada entrada um nó próprio.',
  es: 'está compartido. Da a cada entrada su propio nodo.',
});
export const unreachable = phrase({
  en: 'is unreachable from the top. Connect or remove it.',
  pt: 'não está ligado ao topo. Ligue-o ou remova-o.',
  es: 'no está conectado a la cima. Conéctalo o quítalo.',
});
export const pinOnSource = phrase({
  en: 'is a source, and only gates take “not”.',
  pt: 'é uma fonte, e só portas aceitam “not”.',
  es: 'es una fuente, y solo las puertas admiten «not».',
});
export const topIsSource = phrase({
  en: 'is the top, so it must be a gate.',
  pt: 'é o topo, então deve ser uma porta.',
  es: 'es la cima, así que debe ser una puerta.',
});
export const alreadyLit = phrase({
  en: '(the top) is already lit. Change a source or a gate.',
  pt: '(o topo) já está aceso. Mude uma fonte ou uma porta.',
  es: '(la cima) ya está encendido. Cambia una fuente o una puerta.',
});
export const cannotBeWon = phrase({
  en: '(the top) can’t be lit with 0 pins. Add a pin or make a gate switchable.',
  pt: '(o topo) não acende com 0 pinos. Adicione um pino ou torne uma porta alternável.',
  es: '(la cima) no se enciende con 0 pines. Añade un pin o haz conmutable una puerta.',
});
