import { phrase } from '../../core/phrase.js';

export const start = phrase({ en: 'Start', pt: 'Começar', es: 'Empezar' });
export const resume = phrase({ en: 'Continue', pt: 'Continuar', es: 'Continuar' });
export const menu = phrase({ en: 'Menu', pt: 'Menu', es: 'Menú' });
export const manual = phrase({ en: 'How to play', pt: 'Como jogar', es: 'Cómo jugar' });
export const back = phrase({ en: 'Back', pt: 'Voltar', es: 'Volver' });
export const dismiss = phrase({ en: 'Dismiss', pt: 'Fechar', es: 'Cerrar' });
export const results = phrase({ en: 'See results', pt: 'Ver resultado', es: 'Ver resultado' });
export const newRun = phrase({ en: 'New run', pt: 'Nova partida', es: 'Nueva partida' });
export const playOn = phrase({
  en: 'Play on for points',
  pt: 'Seguir por pontos',
  es: 'Seguir por puntos',
});
export const ofStages = phrase({
  en: '{stage} of {stages}',
  pt: '{stage} de {stages}',
  es: '{stage} de {stages}',
});
export const endless = phrase({
  en: '{stage} · extra',
  pt: '{stage} · extra',
  es: '{stage} · extra',
});
export const percent = phrase({ en: '{value}%', pt: '{value}%', es: '{value} %' });
export const passMark = phrase({
  en: 'pass mark {mark}',
  pt: 'nota mínima {mark}',
  es: 'nota mínima {mark}',
});
export const passed = phrase({ en: 'You passed!', pt: 'Você passou!', es: '¡Has aprobado!' });
export const notPassed = phrase({
  en: 'Not passed yet',
  pt: 'Você ainda não passou',
  es: 'Aún no has aprobado',
});
export const yourGrade = phrase({ en: 'Your grade', pt: 'Sua nota', es: 'Tu nota' });
export const notPlayed = phrase({ en: 'not played', pt: 'não jogou', es: 'sin jugar' });
export const stateUnusable = phrase({
  en: 'The saved game couldn’t be used. This is a new run.',
  pt: 'Não foi possível usar o jogo salvo. Esta é uma nova partida.',
  es: 'No se pudo usar el juego guardado. Esta es una nueva partida.',
});
export const contentChanged = phrase({
  en: 'This game has changed. What you finished is kept.',
  pt: 'Este jogo mudou. O que você concluiu foi mantido.',
  es: 'Este juego ha cambiado. Lo que terminaste se conserva.',
});
export const notSaving = phrase({
  en: 'This browser can’t save your progress.',
  pt: 'Este navegador não pode salvar seu progresso.',
  es: 'Este navegador no puede guardar tu progreso.',
});
