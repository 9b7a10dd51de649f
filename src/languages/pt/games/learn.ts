import type { GameCatalogue } from '../../registry.js';

export const learn: GameCatalogue['learn'] = {
  needsList:
    'O modo de aprendizagem precisa da sua lista, com uma pista ou imagem para cada palavra. Informe-a em words ou words-url.',
  needsClue:
    '“{word}” não tem pista nem imagem, e o modo de aprendizagem precisa de uma para cada palavra.',
  tooManyRounds:
    'Perguntar {words} palavras {repeats} vezes cada leva mais de {max} rodadas. Use count de até {most} ou diminua repeats.',
  tagline: 'Estude alguns cartões e digite cada palavra a partir da pista.',
  testTagline: 'Digite cada palavra a partir da pista. Você tem uma tentativa.',
  points: '{count} {count:ponto|pontos}',
  practiseOn: 'Praticar mais',
  study: 'Estude estas palavras',
  thenQuestions: 'Sem pressa. Depois vêm as perguntas.',
  listen: 'Ouvir {word}',
  picture: 'Imagem',
  noPicture: 'Não foi possível carregar a imagem.',
  question: 'Pergunta {number} de {count}.',
  again: 'Tente de novo',
  yourAnswer: 'A palavra desta pista',
  dontKnow: 'Não sei',
  emptyAnswer: 'Não sabe? Tecle Enter de novo',
  right: 'Certo!',
  accents: 'Letras acentuadas',
  stack: 'Na pilha: {count} {count:palavra|palavras} para repetir',
  emptyStack: 'A pilha está vazia',
  youTyped: 'Você digitou “{answer}”',
  theWord: 'Aqui está a palavra',
  otherWord: 'Essa é “{word}”',
  nearOther: 'Isso está perto de “{word}”',
  nearTwin: '“{word}” também vale.',
  comesBack: 'Ela vai para a pilha, para repetir.',
  trie: 'Até onde sua resposta chegou na trie',
  goOn: 'Continuar',
  firstTries: '{right} de {count} na primeira tentativa',
  toPractise: '{count} {count:palavra|palavras} para praticar',
  manual: {
    cards: {
      heading: 'Os cartões',
      body: 'As palavras novas vêm primeiro em cartões. Estude-os pelo tempo que quiser: não há relógio.',
    },
    questions: {
      heading: 'As perguntas',
      body: 'Digite a palavra da pista e tecle Enter. Se não souber, use “Não sei” ou tecle Enter duas vezes, e ela será mostrada.',
    },
    stack: {
      heading: 'A pilha',
      body: 'A palavra que você errar vai para uma pilha e volta no fim da rodada, no máximo duas vezes. A última a entrar é a primeira a sair.',
    },
    trie: {
      heading: 'A trie',
      body: 'A lista fica em uma trie: uma árvore de letras em que palavras de mesmo início dividem um ramo. Ela acha a palavra mais próxima de uma resposta errada.',
    },
    passes: {
      heading: 'De novo, mais tarde',
      body: 'Cada palavra volta em outras rodadas, só de memória. Lembrar uma palavra depois de uma pausa é o que a faz ficar.',
    },
    grade: {
      heading: 'Sua nota',
      body: 'A nota da rodada é a proporção de palavras certas na primeira tentativa. Nenhum erro encerra o jogo.',
    },
  },
};
