import { phrase, type Phrase } from '../../core/phrase.js';

export const tagline = phrase({
  en: 'Memorise six words, then type them back.',
  pt: 'Memorize seis palavras e depois digite-as.',
  es: 'Memoriza seis palabras y luego escríbelas.',
});

export const manual: [Phrase, Phrase][] = [
  [
    { en: 'Memorise', pt: 'Memorize', es: 'Memoriza' },
    {
      en: 'Each round shows six words. The clock stops while the menu or this page is open.',
      pt: 'Cada rodada mostra seis palavras. O relógio para enquanto o menu ou esta página estiver aberto.',
      es: 'Cada ronda muestra seis palabras. El reloj se detiene mientras el menú o esta página estén abiertos.',
    },
  ],
  [
    { en: 'The stack', pt: 'A pilha', es: 'La pila' },
    {
      en: 'Type the words, in any order, with Enter after each. They pile up on a stack, so only the last one can be taken back.',
      pt: 'Digite as palavras, em qualquer ordem, com Enter após cada uma. Elas formam uma pilha, então só a última pode ser retirada.',
      es: 'Escribe las palabras, en cualquier orden, con Intro tras cada una. Forman una pila, así que solo se puede retirar la última.',
    },
  ],
  [
    { en: 'The trie', pt: 'A trie', es: 'El trie' },
    {
      en: 'The words are kept in a trie: a tree of letters, in which words that start alike share a branch. Checking follows each answer along it.',
      pt: 'As palavras ficam em uma trie: uma árvore de letras em que palavras de mesmo início dividem um ramo. Ao conferir, cada resposta a percorre.',
      es: 'Las palabras se guardan en un trie: un árbol de letras donde las que empiezan igual comparten rama. Al comprobar, cada respuesta lo recorre.',
    },
  ],
  [
    { en: 'Your grade', pt: 'Sua nota', es: 'Tu nota' },
    {
      en: 'A round’s grade is the share of its words that you recall. With fewer than 4 the game is over, and rounds not played count 0.',
      pt: 'A nota da rodada é a proporção de palavras lembradas. Com menos de 4, o jogo termina, e as rodadas não jogadas valem 0.',
      es: 'La nota de la ronda es la proporción de palabras recordadas. Con menos de 4, el juego termina, y las rondas no jugadas valen 0.',
    },
  ],
];
