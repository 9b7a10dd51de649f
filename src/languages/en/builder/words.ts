export const words = {
  summary: 'Memorise six words, then type them back.',
  content: {
    heading: 'Add your words',
    label: 'Word list',
    help: 'At least six, one to a line. For clues, paste two columns from a spreadsheet, or write a semicolon and the clue after each word.',
    whenBlank: 'With no list, the game uses its own everyday words.',
    example:
      'root; holds the plant in the soil\nstem; carries water upwards\nleaf; makes food from light\nseed; grows into a new plant\npetal; attracts insects\npollen; travels between flowers\nfruit; protects the seeds\nbark; covers the trunk',
  },
  count: '{count} {count:word|words} found',
  wordsRepeat: 'Some words will come up more than once: {stages} rounds show {needed} words.',
  fields: {
    stages: {
      label: 'Graded rounds',
    },
    wordsLang: {
      label: 'Language of the words',
      choices: {
        '': 'Same as the game',
        en: 'English',
        pt: 'Portuguese',
        es: 'Spanish',
      },
      own: {
        choice: 'Another language',
        label: 'Language code, such as fr or de',
      },
    },
    showTime: {
      label: 'Time to memorise',
      choices: {
        auto: 'Shorter each round',
        off: 'No limit',
      },
      own: {
        choice: 'A fixed time',
        label: 'Seconds',
      },
    },
    match: {
      label: 'Spelling of answers',
      choices: {
        'ignore-case': 'Ignore capitals',
        exact: 'Must be exact',
        'ignore-accents': 'Ignore capitals and accents',
      },
    },
    music: {
      label: 'Music',
      help: 'Silent until a student presses play.',
      choices: {
        '': 'Built-in',
        off: 'None',
      },
      own: {
        choice: 'My own track',
        label: 'Web address of the track',
      },
    },
  },
  classCode: {
    memorise:
      'Everyone starts with the same words, the shortest ones. Later rounds bring back each student’s own misses, so they can differ.',
    learn: 'Everyone gets the same graded rounds, in the same order.',
  },
} as const;
