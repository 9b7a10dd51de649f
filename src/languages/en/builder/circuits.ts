export const circuits = {
  summary: 'Switch gates to light the lamp, and work out truth tables.',
  content: {
    heading: 'Add your circuits',
    label: 'Circuits',
    help: 'One level to a line. With 1, 0, “and”, “or”, “not” and brackets, students light a lamp that starts dark, by switching the gates marked ?. With letters they fill in the truth table, and with = and a goal they switch gates to match it. A title ends with a colon.',
    whenBlank: 'With no circuits, the game makes its own levels.',
    example:
      'Warm-up: 1 and? 0\nMajority: AB + AC + BC\nDe Morgan: not A and? not B = not (A and B)',
  },
  sameForAll:
    'Your own circuits are the same for everyone. This choice affects only the extra, ungraded levels.',
  count: '{count} {count:level|levels} found',
  levelName: 'Level {number}',
  level: '{gates} {gates:gate|gates}, par {par}',
  levelWithPins: '{gates} {gates:gate|gates}, {pins} {pins:pin|pins}, par {par}',
  practice:
    'These levels are practice: without fixed pins, switching every gate to OR always wins. Turn fixed pins on for a fair grade.',
  operators: {
    and: 'and',
    or: 'or',
    not: 'not',
  },
  cardsHelp:
    'Write each level’s circuit on a card, or paste many lines at once. With letters for inputs, students work on its truth table.',
  notation: {
    heading: 'How to write a circuit',
    rows: {
      light:
        'With 1 and 0, students light the lamp, which must start dark. They may switch a gate marked ?.',
      fill: 'With up to four letters, they fill in the truth table.',
      match: 'With = and a goal, they switch gates until the table equals the goal.',
      goals: 'A goal may also be the output column, or minterms.',
      gates: 'More gates. XOR and XNOR can’t be switched.',
      symbols: 'Signs for AND, OR, XOR and NOT.',
      hidden: 'In a lamp level, * hides a gate’s output.',
    },
  },
  card: {
    circuit: 'Circuit',
    title: 'Level title',
    text: 'Instructions',
    comment: 'Your note (not shown in the game)',
    pins: 'Pins in hand',
  },
  pinsAsNeeded: 'One, if it needs one',
  add: 'Add a level',
  moveUp: 'Move level {number} up',
  moveDown: 'Move level {number} down',
  remove: 'Delete level {number}',
  removed: '“{name}” was deleted.',
  removedBlank: 'A level was deleted.',
  fillLevel: '{gates} {gates:gate|gates}, {rows} rows',
  tableOf: '{level}: truth table',
  columns: {
    output: 'Output',
    start: 'Start',
    goal: 'Goal',
  },
  notDrawnYet: 'The circuit is drawn here.',
  tooLargeToDraw: 'Too large to draw here. See it in the preview.',
  noCircuit: 'it has no circuit yet.',
  switchWithoutGoal: 'The ? has no effect until you add = and a goal.',
  mendCards: 'A level has a mistake. Its card says what.',
  mended: 'This can be read now. Leave the box to see its cards.',
  noRoom: 'Nothing was added: a game has at most {max} levels.',
  notPasted: 'Nothing was pasted. {cause}',
  notPlayed: 'Students won’t get this level: it comes after the last graded one.',
  ungraded:
    '“{label}” is {stages}, so {count} of your levels won’t be played or graded. Empty that box to grade them all.',
  tooManyGraded:
    '“{label}” is {stages}, but you have only {count} {count:level|levels}. Lower it, or add levels.',
  readyMade: 'Add ready-made levels',
  starts: {
    course: {
      name: 'A first course',
      about: '{count} levels, from AND through De Morgan to an adder',
    },
    gates: {
      name: 'The basic gates',
      about: '{count} truth tables to fill in',
    },
    lamp: {
      name: 'A warm-up',
      about: '{count} lamps to light, with no tables',
    },
  },
  exercises: {
    oneSwitch: {
      title: 'One switch',
      text: 'Press the green gate to switch it between AND and OR.',
    },
    twoSwitches: {
      title: 'Both sides',
      text: 'The top gate needs both of its inputs true.',
    },
    fixedPin: {
      title: 'Turned round',
      text: 'A small circle negates a gate, so that one needs false inputs.',
    },
    hiddenGate: {
      title: 'In the dark',
      text: 'A dashed gate hides its output. Work it out from its inputs.',
    },
    and: {
      title: 'AND',
      text: 'Give the output for each row. AND is 1 only when both inputs are 1.',
    },
    or: {
      title: 'OR',
      text: 'OR is 1 when at least one input is 1.',
    },
    not: {
      title: 'NOT',
      text: 'A small circle means NOT: it turns 1 into 0, and 0 into 1.',
    },
    nand: {
      title: 'NAND',
      text: 'NAND is AND followed by NOT.',
    },
    nor: {
      title: 'NOR',
      text: 'NOR is OR followed by NOT.',
    },
    xor: {
      title: 'XOR',
      text: 'XOR is 1 when its inputs differ.',
    },
    xnor: {
      title: 'XNOR',
      text: 'XNOR is XOR followed by NOT.',
    },
    firstMatch: {
      title: 'The alarm',
      text: 'Switch gates so that it rings when door A or door B is open, but only while C arms it.',
    },
    deMorgan: {
      title: 'De Morgan',
      text: 'Build “not (A and (B or C))” from negated inputs. As NOT moves inwards, AND and OR change places.',
    },
    absorption: {
      title: 'Absorption',
      text: 'Fill in the table, then look at it. Does B ever matter?',
    },
    distribution: {
      title: 'Distribution',
      text: 'Build “A or (B and C)”, with A on both sides.',
    },
    multiplexer: {
      title: 'Multiplexer',
      text: 'S selects: the output is A while S is 0, and B while S is 1.',
    },
    sum: {
      title: 'Adder: the sum',
      text: 'An adder adds the bits A, B and C. This circuit gives the last digit of the total, in binary.',
    },
    carry: {
      title: 'Adder: the carry',
      text: 'The carry is 1 when at least two of A, B and C are 1.',
    },
  },
  fields: {
    tasks: {
      label: 'In generated levels, students',
      choices: {
        light: 'Light the lamp',
        fill: 'Fill in the table',
        match: 'Match the table',
      },
    },
    inputs: {
      label: 'Inputs of a generated truth table',
    },
    solutions: {
      label: 'Show the solution after each level',
    },
    stages: {
      label: 'Graded levels',
    },
    nodes: {
      label: 'Gates in the first generated level',
    },
    growth: {
      label: 'Gates added with each level',
    },
    features: {
      label: 'Generated levels have',
      choices: {
        not: 'Fixed pins (NOT)',
        hidden: 'Hidden gates',
        pins: 'Pins for the student to place',
        xor: 'XOR gates',
      },
    },
    tutorial: {
      label: 'Begin with the tutorial',
    },
    hints: {
      label: 'Offer hints, at 2 moves each',
    },
  },
} as const;
