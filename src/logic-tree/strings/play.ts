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
export const skip = phrase({ en: 'Skip: 0%', pt: 'Pular: 0%', es: 'Saltar: 0\u00a0%' });
export const table = phrase({ en: 'Table', pt: 'Tabela', es: 'Tabla' });
export const pins = phrase({
  en: '{count} {count:pin|pins}',
  pt: '{count} {count:pino|pinos}',
  es: '{count} {count:pin|pines}',
});
export const goal = phrase({
  en: 'Green gates switch between AND and OR.',
  pt: 'As portas verdes alternam entre E e OU.',
  es: 'Las puertas verdes cambian de Y a O y de O a Y.',
});
export const choosePinGate = phrase({
  en: 'Choose a gate. Each shows what the pin costs.',
  pt: 'Escolha uma porta. Cada uma mostra quanto o pino custa.',
  es: 'Elige una puerta. Cada una muestra cuánto cuesta el pin.',
});
export const isLocked = phrase({
  en: '{gate} is locked. Green gates switch between AND and OR.',
  pt: '{gate} está travada. As portas verdes alternam entre E e OU.',
  es: '{gate} está bloqueada. Las puertas verdes cambian de Y a O y de O a Y.',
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
  en: 'Undo: winning from here costs more.',
  pt: 'Desfaça: vencer a partir daqui custa mais.',
  es: 'Deshaz: ganar desde aquí cuesta más.',
});
export const hintOr = phrase({
  en: '{gate}: switch it to OR. OR needs just one true input.',
  pt: '{gate}: mude para OU. A porta OU só precisa de uma entrada verdadeira.',
  es: '{gate}: cámbiala a O. La puerta O solo necesita una entrada verdadera.',
});
export const hintAnd = phrase({
  en: '{gate}: switch it to AND. AND is false if either input is.',
  pt: '{gate}: mude para E. A porta E é falsa se uma entrada for falsa.',
  es: '{gate}: cámbiala a Y. La puerta Y es falsa si una entrada es falsa.',
});
export const hintPin = phrase({
  en: '{gate}: use a pin, the cheapest way to negate its output.',
  pt: '{gate}: use um pino, a forma mais barata de negar sua saída.',
  es: '{gate}: usa un pin, la forma más barata de negar su salida.',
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
