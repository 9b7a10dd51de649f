import { phrase } from '../../core/phrase.js';

export const level = phrase({ en: 'Level {count}', pt: 'Nível {count}', es: 'Nivel {count}' });
export const levels = phrase({
  en: '{count} {count:level|levels}',
  pt: '{count} {count:nível|níveis}',
  es: '{count} {count:nivel|niveles}',
});
export const points = phrase({
  en: '{count} {count:point|points}',
  pt: '{count} {count:ponto|pontos}',
  es: '{count} {count:punto|puntos}',
});
export const moves = phrase({
  en: '{count} {count:move|moves}',
  pt: '{count} {count:jogada|jogadas}',
  es: '{count} {count:jugada|jugadas}',
});
export const par = phrase({ en: 'par {count}', pt: 'meta {count}', es: 'meta {count}' });
export const tutorial = phrase({ en: 'Tutorial', pt: 'Tutorial', es: 'Tutorial' });
export const skipTutorial = phrase({
  en: 'Skip tutorial',
  pt: 'Pular tutorial',
  es: 'Saltar tutorial',
});
export const undo = phrase({ en: 'Undo', pt: 'Desfazer', es: 'Deshacer' });
export const reset = phrase({ en: 'Reset', pt: 'Reiniciar', es: 'Reiniciar' });
export const hint = phrase({ en: 'Hint +{cost}', pt: 'Dica +{cost}', es: 'Pista +{cost}' });
export const skip = phrase({ en: 'Skip', pt: 'Pular', es: 'Saltar' });
export const skipWarning = phrase({
  en: 'Shows a solution and grades this level 0',
  pt: 'Mostra uma solução e dá nota 0 a este nível',
  es: 'Muestra una solución y califica este nivel con 0',
});
export const table = phrase({ en: 'Table', pt: 'Tabela', es: 'Tabla' });
export const pins = phrase({
  en: '{count} {count:pin|pins}',
  pt: '{count} {count:pino|pinos}',
  es: '{count} {count:pin|pines}',
});
export const goal = phrase({
  en: 'Light the lamp in as few moves as you can. Green gates switch between AND and OR.',
  pt: 'Acenda a lâmpada com o mínimo de jogadas. As portas verdes alternam entre E e OU.',
  es: 'Enciende la lámpara con el mínimo de jugadas. Las puertas verdes cambian entre Y y O.',
});
export const choosePinGate = phrase({
  en: 'Choose a gate to negate. Each shows what the pin would cost.',
  pt: 'Escolha uma porta para negar. Cada uma mostra quanto o pino custaria.',
  es: 'Elige una puerta para negarla. Cada una muestra cuánto costaría el pin.',
});
export const isLocked = phrase({
  en: '{gate} is locked. Only green gates switch.',
  pt: '{gate} está travada. Só as verdes alternam.',
  es: '{gate} está bloqueada. Solo las verdes cambian.',
});
export const alreadyPinned = phrase({
  en: '{gate} already has your pin.',
  pt: '{gate} já tem um pino seu.',
  es: '{gate} ya tiene un pin tuyo.',
});

export const switchMove = phrase({
  en: '{gate} to {type}',
  pt: '{gate} para {type}',
  es: '{gate} a {type}',
});
export const pinMove = phrase({ en: '{gate}: pin', pt: '{gate}: pino', es: '{gate}: pin' });
export const hintUndo = phrase({
  en: 'Undo: it’s free, and the way from here costs more than it needs to.',
  pt: 'Desfaça: é grátis, e o caminho daqui custa mais do que o necessário.',
  es: 'Deshaz: es gratis, y el camino desde aquí cuesta más de lo necesario.',
});
export const hintOr = phrase({
  en: '{gate}: switch it to OR, which is true as soon as one input is.',
  pt: '{gate}: mude para OU, que é verdadeira se uma das entradas for.',
  es: '{gate}: cámbiala a O, que es verdadera si una entrada lo es.',
});
export const hintAnd = phrase({
  en: '{gate}: switch it to AND, which is false as soon as one input is.',
  pt: '{gate}: mude para E, que é falsa se uma das entradas for.',
  es: '{gate}: cámbiala a Y, que es falsa si una entrada lo es.',
});
export const hintPin = phrase({
  en: '{gate}: put a pin on it, the cheapest way to turn its output around.',
  pt: '{gate}: coloque um pino, o jeito mais barato de inverter sua saída.',
  es: '{gate}: ponle un pin, la forma más barata de invertir su salida.',
});
export const hintNeeds = phrase({
  en: 'The lamp needs {value} from here.',
  pt: 'A lâmpada precisa de {value} aqui.',
  es: 'La lámpara necesita {value} aquí.',
});

export const won = phrase({ en: 'The lamp is lit!', pt: 'Acendeu!', es: '¡Se encendió!' });
export const skipped = phrase({ en: 'Level skipped', pt: 'Nível pulado', es: 'Nivel saltado' });
export const stars = phrase({
  en: '{count} of 3 stars',
  pt: '{count} de 3 estrelas',
  es: '{count} de 3 estrellas',
});
export const pinEarned = phrase({
  en: 'You earned a pin',
  pt: 'Você ganhou um pino',
  es: 'Has ganado un pin',
});
export const yours = phrase({ en: 'Yours', pt: 'A sua', es: 'La tuya' });
export const cheapest = phrase({ en: 'Cheapest', pt: 'A mais barata', es: 'La más barata' });
export const next = phrase({ en: 'Next', pt: 'Próximo', es: 'Siguiente' });
export const nextLevel = phrase({ en: 'Next level', pt: 'Próximo nível', es: 'Siguiente nivel' });
