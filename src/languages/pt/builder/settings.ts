import type { BuilderCatalogue } from '../../registry.js';

export const settings: BuilderCatalogue['settings'] = {
  title: 'Título',
  gameLanguage: 'Idioma do jogo',
  puzzles: {
    legend: 'Desafios',
    different: 'Diferentes para cada aluno',
    same: 'Iguais para a turma toda',
  },
  commonFields: {
    seed: {
      label: 'Código da turma',
      help: 'Qualquer texto. Mude-o para sortear outros desafios.',
    },
    passMark: {
      label: 'Nota para passar (%)',
    },
    runs: {
      label: 'Partidas por aluno',
      help: 'Deixe em branco para não limitar.',
    },
    theme: {
      label: 'Cores',
      choices: {
        light: 'Claras',
        dark: 'Escuras',
        auto: 'Como no aparelho',
      },
    },
    save: {
      label: 'Guardar o progresso',
      help: 'Uma atividade com nota sempre o guarda no curso.',
      choices: {
        session: 'Até fechar a aba',
        local: 'Neste navegador',
        off: 'Nunca',
      },
    },
  },
};
