export const words = {
  summary: 'Learn words from clues or pictures, or memorise six at a time.',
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
    mode: {
      label: 'What students do',
      choices: {
        learn: 'Learn words from clues',
        memorise: 'Memorise six at a time',
      },
    },
    repeats: {
      label: 'Times each word is asked',
    },
    count: {
      label: 'Words in a run',
      help: 'Leave it empty for all that fit.',
    },
    study: {
      label: 'Study cards and second tries (off for a test)',
    },
    speak: {
      label: 'Offer to read words aloud, where the device has a voice',
    },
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
  orDrop: 'or drop one here: .xlsx, .csv or .txt',
  inTable: 'Edit this list in the table, or open another file in its place.',
  reading: 'Reading the list…',
  readAgain: '{name} was read again, without the changes that you made here.',
  table: 'Your list, as it is read',
  addRow: 'Add a row',
  gridHelp: 'Type in any cell; ↑ and ↓ change row. Drop or paste a picture on a row to add it.',
  doubt: {
    question:
      'This list can be read in more than one way. Are the words and clues below the right ones?',
    confirm: 'Yes, use these',
    problem: 'Choose or confirm the columns of your list.',
  },
  choice: {
    sheet: 'Sheet',
    encoding: 'Wrong letters? Read as',
    asOpened: 'The usual encoding',
    header: 'Header row',
    word: 'Words in',
    clue: 'Clues in',
    none: 'None',
    swap: 'Swap words and clues',
    unused: 'Not used: {columns}',
    everyCell: 'Every cell is a word',
  },
  columns: {
    number: 'Row',
    word: 'Word',
    clue: 'Clue',
    unused: 'Not used',
    picture: 'Picture',
    delete: 'Delete',
  },
  row: {
    word: 'Word in row {number}',
    clue: 'Clue in row {number}',
    cell: 'Column {column}, row {number}',
    delete: 'Delete row {number}',
    deleted: 'Row {number} was deleted.',
    header: 'Header, left out.',
    aboveHeader: 'Above the header, left out.',
    heading: 'A heading, left out.',
    useAsWord: 'Use it as a word',
    alsoRight: 'Also right:',
    needsClue: 'Add a clue or a picture to ask for this word.',
    cut: 'The clue is cut at {max} characters.',
    repeated: 'A repeated word, left out.',
    unclear: 'A row couldn’t be split into cells. Correct it or delete it.',
    pictureAlone: 'The picture in row {number} has no word.',
  },
  toCheck: {
    faulty: '{count} {count:row|rows} to mend',
    bare: '{count} without a clue',
    undescribed: '{count} {count:picture|pictures} to describe',
    cut: '{count} {count:clue|clues} cut at {max} characters',
    repeated: '{count} {count:repeat|repeats} left out',
  },
  pages: {
    previous: 'Previous rows',
    next: 'Next rows',
    range: '{first}–{last} of {count}',
    find: 'Find in the list',
    notFound: 'No row holds “{text}”.',
  },
  picture: {
    add: 'Add a picture to row {number}',
    change: 'Change the picture in row {number}',
    remove: 'Remove the picture from row {number}',
    added: 'Row {number} has a new picture.',
    removed: 'The picture in row {number} was removed.',
    describe: 'Describe the picture in the clue, for students who can’t see it.',
    unreadable: '{name} isn’t a picture that this browser can read. Use a PNG, JPEG, WebP or GIF.',
    tooLarge: '{name} is over 40 MB. Use a smaller picture.',
    listFull:
      '{name} wasn’t added: a list holds at most 8 MB. Remove other pictures, or make two games.',
    notKept:
      'This browser can’t keep so many pictures. Download the game before you close the page: it opens here again, with all of them.',
    notShown: 'Pictures are shown only when students learn words from clues.',
  },
  plan: '{words} words make {rounds} {rounds:round|rounds} and {questions} questions.',
  planOfSome:
    'A run asks {words} of the {count} words, picked at random. That makes {rounds} {rounds:round|rounds} and {questions} questions.',
  sharedClues:
    'Many words share their clue, and any of them counts as right for it. Check which column holds the clues.',
  needsLanguage: 'To have the words read aloud, choose the language of the words.',
  needsList: 'To learn words from clues, add a list with a clue or a picture for each word.',
  tooManyRounds:
    'That makes over {max} rounds. Put at most {most} words in a run, or ask each one fewer times.',
} as const;
