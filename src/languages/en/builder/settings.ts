export const settings = {
  title: 'Title',
  gameLanguage: 'Language of the game',
  puzzles: {
    legend: 'Puzzles',
    different: 'Different for each student',
    same: 'The same for the whole class',
  },
  commonFields: {
    seed: {
      label: 'Class code',
      help: 'Any text. Change it to draw other puzzles.',
    },
    passMark: {
      label: 'Pass mark (%)',
    },
    runs: {
      label: 'Runs for each student',
      help: 'Leave it empty for no limit.',
    },
    theme: {
      label: 'Colours',
      choices: {
        light: 'Light',
        dark: 'Dark',
        auto: 'As on the device',
      },
    },
    save: {
      label: 'Keep progress',
      help: 'A graded activity always keeps it in the course.',
      choices: {
        session: 'Until the tab closes',
        local: 'In this browser',
        off: 'Never',
      },
    },
  },
} as const;
