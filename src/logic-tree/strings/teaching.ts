import { phrase, type Phrase } from '../../core/phrase.js';
import type { Idea } from '../model/play.js';

export const tagline = phrase({
  en: 'Light the lamp in as few moves as you can.',
  pt: 'Acenda a lâmpada com o mínimo de jogadas.',
  es: 'Enciende la lámpara con el mínimo de jugadas.',
});

/** One for each level of the tutorial. */
export const lessons: Phrase[] = [
  {
    en: 'A glowing wire carries true, and a thin one false. OR needs just one true input: press the green gate to make it an OR.',
    pt: 'Um fio aceso leva verdadeiro; um fio fino, falso. A porta OU só precisa de uma entrada verdadeira: toque na porta verde para torná-la OU.',
    es: 'Un cable encendido lleva verdadero; uno fino, falso. La puerta O solo necesita una entrada verdadera: pulsa la puerta verde para cambiarla a O.',
  },
  {
    en: 'AND needs both inputs true. The top gate is locked, so light its dark input.',
    pt: 'A porta E precisa das duas entradas verdadeiras. A porta do topo está travada, então acenda a entrada apagada.',
    es: 'La puerta Y necesita las dos entradas verdaderas. La puerta de la cima está bloqueada, así que enciende su entrada apagada.',
  },
  {
    en: 'Par is the fewest moves that win, and your grade is par divided by your moves. Can you do it in 2?',
    pt: 'A meta é o mínimo de jogadas para vencer, e sua nota é a meta dividida pelas suas jogadas. Consegue em 2?',
    es: 'La meta es el mínimo de jugadas para ganar, y tu nota es la meta dividida entre tus jugadas. ¿Lo logras en 2?',
  },
];

export const introductions: Record<Idea, Phrase> = {
  not: {
    en: 'A small circle is a fixed pin: it negates its gate’s output.',
    pt: 'Um pequeno círculo é um pino fixo: ele nega a saída da porta.',
    es: 'Un círculo pequeño es un pin fijo: niega la salida de su puerta.',
  },
  hidden: {
    en: 'A dashed gate hides its output. Work it out from its inputs.',
    pt: 'Uma porta tracejada esconde sua saída. Deduza-a pelas entradas.',
    es: 'Una puerta punteada oculta su salida. Dedúcela por sus entradas.',
  },
  pins: {
    en: 'Your pin negates any gate, at 1 move for it and each gate beneath.',
    pt: 'Seu pino nega qualquer porta: custa 1 jogada por ela e por cada porta abaixo.',
    es: 'Tu pin niega cualquier puerta: cuesta 1 jugada por ella y por cada puerta debajo.',
  },
  'pin-needed': {
    en: 'Par here takes a pin. Press the pin button, then a gate: lower ones cost less.',
    pt: 'A meta aqui exige um pino. Toque no botão do pino e em uma porta: as de baixo custam menos.',
    es: 'Aquí la meta exige un pin. Pulsa el botón del pin y una puerta: las de abajo cuestan menos.',
  },
};

export const manual: [Phrase, Phrase][] = [
  [
    { en: 'The goal', pt: 'O objetivo', es: 'El objetivo' },
    {
      en: 'Light the lamp in as few moves as you can. Values flow up from the towers. A glowing wire carries true, and a thin one false.',
      pt: 'Acenda a lâmpada com o mínimo de jogadas. Os valores sobem das torres. Um fio aceso leva verdadeiro; um fio fino, falso.',
      es: 'Enciende la lámpara con el mínimo de jugadas. Los valores suben desde las torres. Un cable encendido lleva verdadero; uno fino, falso.',
    },
  ],
  [
    { en: 'Gates', pt: 'Portas', es: 'Puertas' },
    {
      en: 'AND needs both inputs true. OR needs just one true input. Green gates switch between AND and OR. A dashed gate hides its output.',
      pt: 'A porta E precisa das duas entradas verdadeiras. A porta OU só precisa de uma entrada verdadeira. As portas verdes alternam entre E e OU. Uma porta tracejada esconde sua saída.',
      es: 'La puerta Y necesita las dos entradas verdaderas. La puerta O solo necesita una entrada verdadera. Las puertas verdes cambian de Y a O y de O a Y. Una puerta punteada oculta su salida.',
    },
  ],
  [
    { en: 'Pins', pt: 'Pinos', es: 'Pines' },
    {
      en: 'Your pin negates any gate, at 1 move for it and each gate beneath. On a fixed pin, it cancels that. You earn one for every 300 points, and hold 3 at most.',
      pt: 'Seu pino nega qualquer porta: custa 1 jogada por ela e por cada porta abaixo. Sobre um pino fixo, ele o anula. Você ganha um a cada 300 pontos e guarda até 3.',
      es: 'Tu pin niega cualquier puerta: cuesta 1 jugada por ella y por cada puerta debajo. Sobre un pin fijo, lo anula. Ganas uno cada 300 puntos y guardas hasta 3.',
    },
  ],
  [
    { en: 'Your grade', pt: 'Sua nota', es: 'Tu nota' },
    {
      en: 'Par is the fewest moves that win, and your grade is par divided by your moves. A switch costs 1 and a hint 2. Undo is free, but gives no moves back. Skip grades 0.',
      pt: 'A meta é o mínimo de jogadas para vencer, e sua nota é a meta dividida pelas suas jogadas. Uma troca custa 1 e uma dica, 2. Desfazer é grátis, mas não devolve jogadas. Pular dá nota 0.',
      es: 'La meta es el mínimo de jugadas para ganar, y tu nota es la meta dividida entre tus jugadas. Un cambio cuesta 1 y una pista, 2. Deshacer es gratis, pero no devuelve jugadas. Saltar da nota 0.',
    },
  ],
  [
    { en: 'Points', pt: 'Pontos', es: 'Puntos' },
    {
      en: 'Each lit AND earns 25 and each lit OR 19, doubled if hidden, times your grade.',
      pt: 'Cada porta E acesa vale 25 e cada OU acesa, 19: o dobro se oculta, vezes a sua nota.',
      es: 'Cada puerta Y encendida vale 25 y cada O encendida, 19: el doble si está oculta, por tu nota.',
    },
  ],
  [
    { en: 'Keyboard', pt: 'Teclado', es: 'Teclado' },
    {
      en: 'Arrow keys move between gates. Enter or Space acts, and Escape puts a pin away.',
      pt: 'As setas percorrem as portas. Enter ou Espaço aciona, e Esc guarda o pino.',
      es: 'Las flechas recorren las puertas. Intro o Espacio actúa, y Esc guarda el pin.',
    },
  ],
];
