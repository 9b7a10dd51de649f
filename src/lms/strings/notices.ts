import { phrase } from '../../core/phrase.js';

export const notGraded = phrase({
  en: 'This visit isn’t graded. You can play, but your grade and saved progress won’t change.',
  pt: 'Esta visita não vale nota. Você pode jogar, mas sua nota e seu progresso salvo não vão mudar.',
  es: 'Esta visita no se califica. Puedes jugar, pero tu nota y tu progreso guardado no cambiarán.',
});
export const notSaved = phrase({
  en: 'The course couldn’t save your latest progress. Check your connection. If this message stays, open the activity again.',
  pt: 'O curso não conseguiu salvar seu progresso mais recente. Verifique sua conexão. Se este aviso continuar, abra a atividade de novo.',
  es: 'El curso no pudo guardar tu último progreso. Comprueba tu conexión. Si este aviso no desaparece, vuelve a abrir la actividad.',
});
export const notConnected = phrase({
  en: 'The game couldn’t connect to the course, so nothing will be saved or graded. Open the activity again from the course page.',
  pt: 'O jogo não conseguiu se conectar ao curso, então nada será salvo nem valerá nota. Abra a atividade de novo pela página do curso.',
  es: 'El juego no pudo conectarse al curso, así que nada se guardará ni se calificará. Vuelve a abrir la actividad desde la página del curso.',
});
