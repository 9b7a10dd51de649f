import { phrase } from '../../core/phrase.js';

export const title = phrase({ en: 'Title', pt: 'Título', es: 'Título' });
export const gameLanguage = phrase({
  en: 'Language of the game',
  pt: 'Idioma do jogo',
  es: 'Idioma del juego',
});
export const languageNames = {
  en: phrase({ en: 'English', pt: 'English', es: 'English' }),
  pt: phrase({ en: 'Português', pt: 'Português', es: 'Português' }),
  es: phrase({ en: 'Español', pt: 'Español', es: 'Español' }),
};
export const puzzles = {
  legend: phrase({ en: 'Puzzles', pt: 'Desafios', es: 'Desafíos' }),
  different: phrase({
    en: 'Different for each student',
    pt: 'Diferentes para cada aluno',
    es: 'Distintos para cada estudiante',
  }),
  same: phrase({
    en: 'The same for the whole class',
    pt: 'Iguais para a turma toda',
    es: 'Iguales para toda la clase',
  }),
};
export const commonFields = {
  seed: {
    label: phrase({ en: 'Class code', pt: 'Código da turma', es: 'Código de la clase' }),
    help: phrase({
      en: 'Any text. Change it to draw other puzzles.',
      pt: 'Qualquer texto. Mude-o para sortear outros desafios.',
      es: 'Cualquier texto. Cámbialo para sortear otros desafíos.',
    }),
  },
  passMark: {
    label: phrase({ en: 'Pass mark (%)', pt: 'Nota para passar (%)', es: 'Nota para aprobar (%)' }),
  },
  theme: {
    label: phrase({ en: 'Colours', pt: 'Cores', es: 'Colores' }),
    choices: {
      light: phrase({ en: 'Light', pt: 'Claras', es: 'Claros' }),
      dark: phrase({ en: 'Dark', pt: 'Escuras', es: 'Oscuros' }),
      auto: phrase({
        en: 'As on the device',
        pt: 'Como no aparelho',
        es: 'Como en el dispositivo',
      }),
    },
  },
  save: {
    label: phrase({ en: 'Keep progress', pt: 'Guardar o progresso', es: 'Guardar el progreso' }),
    help: phrase({
      en: 'A graded activity always keeps it in the course.',
      pt: 'Uma atividade com nota sempre o guarda no curso.',
      es: 'Una actividad con nota siempre lo guarda en el curso.',
    }),
    choices: {
      session: phrase({
        en: 'Until the tab closes',
        pt: 'Até fechar a aba',
        es: 'Hasta cerrar la pestaña',
      }),
      local: phrase({ en: 'In this browser', pt: 'Neste navegador', es: 'En este navegador' }),
      off: phrase({ en: 'Never', pt: 'Nunca', es: 'Nunca' }),
    },
  },
};
