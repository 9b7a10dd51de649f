import type { GameCatalogue } from '../../registry.js';

export const levelFile: GameCatalogue['levelFile'] = {
  inLevel: 'Nível {level}: {problem}',
  atNode: 'o nó {node} {problem}',
  inNode: 'no nó {node}, {problem}',
  quoted: '“{text}”',
  theEnd: 'o fim',
  brokenJson: 'O JSON não é válido. Confira aspas, vírgulas e colchetes. ({detail})',
  tooMuchJson:
    'Este JSON tem muito mais do que {max} níveis precisam. Confira se é um arquivo de níveis.',
  levelCount: 'Forneça de 1 a {max} níveis.',
  tooManyGates: 'há mais de {max} portas. Remova algumas.',
  badField: '“{field}” deve ser {expected}.',
  nodeList: 'uma lista de nós',
  missingInput: 'tem uma entrada ausente: “{field}” deve ser {expected}.',
  cycle: 'está em um ciclo. Confira suas entradas.',
  shared: 'é compartilhado. Dê a cada entrada um nó próprio.',
  unreachable: 'não está ligado ao topo. Ligue-o ou remova-o.',
  topIsSource: 'é o topo, então deve ser uma porta.',
  atLine: 'na linha {line}, posição {position}, {problem}',
  atPosition: 'na posição {position}, {problem}',
  unexpected: 'esperava-se {expected}, mas veio {found}.',
  anInput: 'uma letra, 0, 1 ou “(”',
  anOperator: 'um operador como “e” ou “ou”',
  aRow: 'uma linha de 0 a {max}',
  aName: 'uma letra, com até 3 dígitos',
  textInQuotes: 'texto entre aspas',
  notAName:
    '{word} não pode ser uma entrada. Use uma letra, como A ou x1, ou junte maiúsculas, como AB. Um título termina com dois-pontos.',
  overbar: 'não é possível ler uma barra sobre a letra. Escreva A’ ou “não A”.',
  mixedCase:
    '{name} aparece como {other} em outro ponto. Escreva cada entrada sempre do mesmo jeito.',
  lockedXor: 'uma porta XOR não pode ser alternável. Só E e OU alternam.',
  noGate: 'não há nenhuma porta. Ligue duas entradas, como em “A e B”.',
  lamp: 'a lâmpada',
  topNode: 'o nó 0 (o topo)',
  alreadyLit: '{top} já acende, então não há o que resolver. Mude um 0, um 1 ou uma porta.',
  cannotBeWon: '{top} não acende com 0 pinos. Adicione um pino ou torne uma porta alternável.',
  tableInputs: '{name} é uma entrada a mais. Uma tabela-verdade tem no máximo {max}.',
  tableGates: 'esta porta é uma a mais. Um circuito com entradas nomeadas tem no máximo {max}.',
  tableSwitches: 'esta porta alternável é uma a mais. Um circuito com alvo tem no máximo {max}.',
  hiddenInTable: 'um circuito com entradas nomeadas não pode ter porta oculta.',
  pinsInTable: 'um circuito com entradas nomeadas é jogado sem pinos. Remova “pins”.',
  goalWithoutNames: 'um alvo exige um circuito com entradas nomeadas, como A e B.',
  goalLength: 'o alvo precisa de {rows} dígitos, um para cada linha da tabela.',
  markInGoal:
    'o alvo não pode ter “?” nem “*”. Ponha o circuito à esquerda de “=” e o alvo à direita.',
  strangerInGoal:
    'o alvo usa {name}, e o circuito à esquerda de “=” não. Um título termina com dois-pontos.',
  twoGoals: 'há um alvo em “circuit” e outro em “goal”. Deixe só um.',
  alreadyRight:
    'o circuito já é igual ao alvo, então não há o que resolver. Comece com uma porta alternável trocada.',
  outOfReach:
    'nenhuma troca de portas leva ao alvo, {goal}. Confira o alvo ou torne mais portas alternáveis.',
  nothingToSwitch:
    'nenhuma porta é alternável, então não dá para chegar ao alvo. Ponha “?” após uma porta, como em “A e? B”.',
  unknownVersion: 'Só é possível ler as versões 1 e 2. Confira “version”.',
  needsVersion: '“circuit” só é lido em um arquivo com “version”: 2.',
  pinOnSource: 'é uma fonte, que só aceita “not” em um arquivo com “version”: 2.',
  taskNeeds: {
    light: 'a tarefa “light” não aceita entradas nomeadas nem alvo.',
    fill: 'a tarefa “fill” exige entradas nomeadas e não aceita alvo.',
    match: 'a tarefa “match” exige entradas nomeadas e um alvo.',
  },
};
