import { phrase } from '../../core/phrase.js';

export const and = phrase({ en: 'AND', pt: 'E', es: 'Y' });
export const or = phrase({ en: 'OR', pt: 'OU', es: 'O' });
export const not = phrase({ en: 'NOT', pt: 'NÃO', es: 'NO' });
export const isTrue = phrase({ en: 'true', pt: 'verdadeiro', es: 'verdadero' });
export const isFalse = phrase({ en: 'false', pt: 'falso', es: 'falso' });
export const unknown = phrase({ en: 'unknown', pt: 'desconhecido', es: 'desconocido' });
export const gate = phrase({ en: 'Gate {number}', pt: 'Porta {number}', es: 'Puerta {number}' });
export const tower = phrase({ en: 'Tower', pt: 'Torre', es: 'Torre' });
export const top = phrase({ en: 'top', pt: 'topo', es: 'cima' });
export const switchable = phrase({ en: 'switchable', pt: 'alternável', es: 'conmutable' });
export const locked = phrase({ en: 'locked', pt: 'travada', es: 'bloqueada' });
export const fixedPin = phrase({
  en: 'negated by a fixed pin',
  pt: 'negada por um pino fixo',
  es: 'negada por un pin fijo',
});
export const ownPin = phrase({
  en: 'negated by your pin',
  pt: 'negada pelo seu pino',
  es: 'negada por tu pin',
});
export const cancelledPin = phrase({
  en: 'your pin cancels its fixed pin',
  pt: 'seu pino anula o pino fixo',
  es: 'tu pin anula el pin fijo',
});
export const gateLabel = phrase({
  en: '{gate}: {traits}. Inputs: {left}, {right}. Output: {output}.',
  pt: '{gate}: {traits}. Entradas: {left}, {right}. Saída: {output}.',
  es: '{gate}: {traits}. Entradas: {left}, {right}. Salida: {output}.',
});
export const pinCost = phrase({
  en: 'A pin here costs {count}.',
  pt: 'Um pino aqui custa {count}.',
  es: 'Un pin aquí cuesta {count}.',
});
export const circuit = phrase({
  en: 'Circuit. Arrow keys move between gates.',
  pt: 'Circuito. As setas percorrem as portas.',
  es: 'Circuito. Las flechas recorren las puertas.',
});
export const zoomIn = phrase({ en: 'Zoom in', pt: 'Ampliar', es: 'Acercar' });
export const zoomOut = phrase({ en: 'Zoom out', pt: 'Reduzir', es: 'Alejar' });
export const fit = phrase({ en: 'Fit to view', pt: 'Ver tudo', es: 'Ver todo' });

export const expression = phrase({ en: 'Expression', pt: 'Expressão', es: 'Expresión' });
export const truthTable = phrase({
  en: 'Truth table',
  pt: 'Tabela-verdade',
  es: 'Tabla de verdad',
});
export const output = phrase({ en: 'Output', pt: 'Saída', es: 'Salida' });
export const now = phrase({ en: 'now', pt: 'agora', es: 'ahora' });
export const maybe = phrase({ en: 'maybe', pt: 'talvez', es: 'quizá' });
