import { phrase } from '../../core/phrase.js';

export const round = phrase({ en: 'Round {count}', pt: 'Rodada {count}', es: 'Ronda {count}' });
export const rounds = phrase({
  en: '{count} {count:round|rounds}',
  pt: '{count} {count:rodada|rodadas}',
  es: '{count} {count:ronda|rondas}',
});
export const wordsRecalled = phrase({
  en: '{count} {count:word|words} recalled',
  pt: '{count} {count:palavra lembrada|palavras lembradas}',
  es: '{count} {count:palabra recordada|palabras recordadas}',
});
export const pace = phrase({
  en: 'Time to memorise',
  pt: 'Tempo para memorizar',
  es: 'Tiempo para memorizar',
});
export const normal = phrase({ en: 'Normal', pt: 'Normal', es: 'Normal' });
export const double = phrase({ en: 'Double', pt: 'Dobro', es: 'Doble' });
export const unlimited = phrase({ en: 'No limit', pt: 'Sem limite', es: 'Sin límite' });
export const playMusic = phrase({ en: 'Play music', pt: 'Tocar música', es: 'Poner música' });
export const pauseMusic = phrase({ en: 'Pause music', pt: 'Pausar música', es: 'Pausar música' });
export const musicFailed = phrase({
  en: 'The music couldn’t be played.',
  pt: 'Não foi possível tocar a música.',
  es: 'No se pudo reproducir la música.',
});

export const memorise = phrase({
  en: 'Memorise these words',
  pt: 'Memorize estas palavras',
  es: 'Memoriza estas palabras',
});
export const secondsLeft = phrase({
  en: '{count} {count:second|seconds}',
  pt: '{count} {count:segundo|segundos}',
  es: '{count} {count:segundo|segundos}',
});
export const memorised = phrase({ en: 'I’ve got them', pt: 'Já memorizei', es: 'Ya las tengo' });

export const recall = phrase({
  en: 'Type the words, in any order',
  pt: 'Digite as palavras, em qualquer ordem',
  es: 'Escribe las palabras, en cualquier orden',
});
export const add = phrase({ en: 'Add', pt: 'Empilhar', es: 'Apilar' });
export const takeBack = phrase({ en: 'Take back', pt: 'Retirar', es: 'Retirar' });
export const check = phrase({ en: 'Check', pt: 'Conferir', es: 'Comprobar' });
export const stack = phrase({
  en: 'Your stack: {count} of 6',
  pt: 'Sua pilha: {count} de 6',
  es: 'Tu pila: {count} de 6',
});
export const repeat = phrase({
  en: '“{answer}” is already on the stack.',
  pt: '“{answer}” já está na pilha.',
  es: '«{answer}» ya está en la pila.',
});
export const full = phrase({
  en: 'The stack is full. Check, or take one back.',
  pt: 'A pilha está cheia. Confira ou retire uma.',
  es: 'La pila está llena. Comprueba o retira una.',
});
export const tooLong = phrase({
  en: 'No word is that long.',
  pt: 'Nenhuma palavra é tão longa.',
  es: 'Ninguna palabra es tan larga.',
});

export const hits = phrase({
  en: '{count} of 6 recalled',
  pt: 'Você lembrou {count} de 6',
  es: 'Recordaste {count} de 6',
});
export const gameOver = phrase({
  en: 'Game over: {total}. It takes 4 to go on.',
  pt: 'Fim de jogo: {total}. É preciso lembrar 4 para seguir.',
  es: 'Fin del juego: {total}. Hacen falta 4 para seguir.',
});
export const nextRound = phrase({ en: 'Next round', pt: 'Próxima rodada', es: 'Siguiente ronda' });
export const theWords = phrase({ en: 'The words', pt: 'As palavras', es: 'Las palabras' });
export const yourAnswers = phrase({
  en: 'Your answers',
  pt: 'Suas respostas',
  es: 'Tus respuestas',
});
export const hit = phrase({ en: 'hit', pt: 'acerto', es: 'acierto' });
export const miss = phrase({ en: 'miss', pt: 'erro', es: 'fallo' });
export const trie = phrase({
  en: 'The trie, and how far each answer got',
  pt: 'A trie, e até onde cada resposta chegou',
  es: 'El trie, y hasta dónde llegó cada respuesta',
});
export const followed = phrase({
  en: 'Follows the trie for {count} {count:letter|letters}',
  pt: 'Segue a trie por {count} {count:letra|letras}',
  es: 'Sigue el trie durante {count} {count:letra|letras}',
});
export const strayed = phrase({
  en: 'No word starts like this',
  pt: 'Nenhuma palavra começa assim',
  es: 'Ninguna palabra empieza así',
});
export const wrongCase = phrase({
  en: 'Mind the capitals: “{wanted}”',
  pt: 'Atenção às maiúsculas: “{wanted}”',
  es: 'Ojo con las mayúsculas: «{wanted}»',
});
export const wrongAccent = phrase({
  en: 'Mind the accent: “{wanted}”',
  pt: 'Atenção ao acento: “{wanted}”',
  es: 'Ojo con el acento: «{wanted}»',
});
export const missing = phrase({
  en: 'Missing “{wanted}”',
  pt: 'Faltou “{wanted}”',
  es: 'Falta «{wanted}»',
});
export const extra = phrase({
  en: 'Extra “{typed}”',
  pt: 'Sobrou “{typed}”',
  es: 'Sobra «{typed}»',
});
export const different = phrase({
  en: '“{wanted}”, not “{typed}”',
  pt: '“{wanted}”, e não “{typed}”',
  es: '«{wanted}», no «{typed}»',
});
