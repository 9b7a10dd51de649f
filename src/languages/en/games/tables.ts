export const tables = {
  tagline: 'Work out circuits and their truth tables.',
  table: 'Truth table. Up and down arrows choose a row.',
  differs: 'differs',
  fill: {
    goal: 'Work out the lamp in each row, and write 1 or 0. A wrong row cancels a right one.',
    lesson:
      'Each row sets the towers: 1 is on. AND needs both on. Press a row’s box once for 1 and twice for 0, then Check.',
    filled: '{filled} of {count} rows',
    outputColumn: 'Output',
    yoursColumn: 'Yours',
    empty: 'empty',
    fromHint: 'given by a hint',
    output: 'Output for {row}: {value}',
    takeHint: 'Hint −1 row',
    hint: '{row} gives {value}: follow the wires. This row doesn’t count.',
    clear: 'Clear',
    check: 'Check',
    trace: 'Choose a row to trace it.',
    right: '{rowsRight} of {count} rows right',
    wrong: '{count} wrong',
    yoursAlone: 'yours {yours}',
    row: 'yours {yours}, output {output}',
  },
  match: {
    goal: 'Switch green gates until the lamp’s column equals the flag’s. Choosing a row is free.',
    lesson:
      'Rows marked ≠ miss the goal. Choose one to light its wires, for free. Then switch the green gate to mend them.',
    circuitColumn: 'Now',
    goalColumn: 'Goal',
    row: 'now {output}, goal {goal}',
    differing: '{count} {count:row differs|rows differ}',
    hint: '{gate}: switch it to {type}. The row {row} needs that.',
    won: 'The tables match!',
  },
  manual: {
    fill: {
      heading: 'Fill in a table',
      body: 'Choosing a row puts its values on the towers: 1 is true and 0 is false. Work out whether the lamp lights, and press the row’s box once for 1 and twice for 0. One Check ends the level.',
    },
    match: {
      heading: 'Match a table',
      body: 'Switch green gates between AND and OR until the circuit’s column (the lamp) equals the goal (the flag) in every row. Rows that differ are marked ≠. Choosing a row is free, and lights the wires for it.',
    },
    grade: {
      heading: 'A filled table’s grade',
      body: 'Right rows less wrong rows, out of all rows. An empty row counts as neither. Skip grades 0.',
    },
    hints: {
      heading: 'Hints in a table to fill',
      body: 'A hint fills in one row and lights its wires. That row counts as neither right nor wrong.',
    },
    points: {
      heading: 'Points for a table',
      body: 'Each row and each gate earns 10, times your grade.',
    },
    keyboard:
      'Arrow keys move between gates, or between rows, and Tab goes from the circuit to the table. Enter or Space acts. In a table to fill, 0 and 1 write a row and move down, and Delete clears it.',
  },
} as const;
