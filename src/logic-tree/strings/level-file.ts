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
export const atPosition = phrase({
  en: 'at line {line}, position {position}, expected {expected} but found {found}.',
  pt: 'na linha {line}, posição {position}, esperava-se {expected}, mas há {found}.',
  es: 'en la línea {line}, posición {position}, se esperaba {expected}, pero hay {found}.',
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
  en: 'This isn’t valid JSON ({detail}). Check its commas, quotes and brackets.',
  pt: 'Este JSON é inválido ({detail}). Confira vírgulas, aspas e colchetes.',
  es: 'Este JSON no es válido ({detail}). Revisa comas, comillas y corchetes.',
});
export const unknownVersion = phrase({
  en: 'Only level files of version 1 can be read. Update the game or correct “version”.',
  pt: 'Só é possível ler arquivos de níveis da versão 1. Atualize o jogo ou corrija “version”.',
  es: 'Solo se leen archivos de niveles de la versión 1. Actualiza el juego o corrige «version».',
});
export const levelCount = phrase({
  en: 'Give from 1 to {max} levels.',
  pt: 'Forneça de 1 a {max} níveis.',
  es: 'Indica de 1 a {max} niveles.',
});
export const tooManyGates = phrase({
  en: 'it has more than {max} gates. Make it smaller.',
  pt: 'há mais de {max} portas. Diminua o circuito.',
  es: 'tiene más de {max} puertas. Reduce el circuito.',
});
export const badField = phrase({
  en: 'needs “{field}” to be {expected}.',
  pt: 'precisa que “{field}” seja {expected}.',
  es: 'necesita que «{field}» sea {expected}.',
});
export const nodeList = phrase({
  en: 'a list of nodes',
  pt: 'uma lista de nós',
  es: 'una lista de nodos',
});
export const missingInput = phrase({
  en: 'has a missing input. “{field}” must be a node’s index, from 0 to {max}.',
  pt: 'tem uma entrada ausente. “{field}” deve ser o índice de um nó, de 0 a {max}.',
  es: 'tiene una entrada ausente. «{field}» debe ser el índice de un nodo, de 0 a {max}.',
});
export const cycle = phrase({
  en: 'feeds itself in a cycle. Remove the loop.',
  pt: 'alimenta a si mesmo em um ciclo. Desfaça o laço.',
  es: 'se alimenta a sí mismo en un ciclo. Deshaz el bucle.',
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
