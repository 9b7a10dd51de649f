export const circuits = {
  summary: 'Switch AND and OR gates to light the lamp.',
  content: {
    heading: 'Add your circuits',
    label: 'Circuits',
    help: 'One level to a line, written with 1, 0, “and”, “or”, “not” and brackets. Put ? after a gate that students may switch, and * after one whose output is hidden. The lamp must start dark.',
    whenBlank: 'With no circuits, the game makes its own levels.',
    example: '1 and? 0\n(1 or 0) and (0 and? 1)\n(1 and? 0) and not (1 or?* 0)',
  },
  sameForAll:
    'Your own circuits are the same for everyone. This choice affects only the extra, ungraded levels.',
  count: '{count} {count:level|levels} found',
  levelName: 'Level {number}',
  level: '{gates} {gates:gate|gates}, par {par}',
  levelWithPins: '{gates} {gates:gate|gates}, {pins} {pins:pin|pins}, par {par}',
  practice:
    'These levels are practice: without fixed pins, switching every gate to OR always wins. Turn fixed pins on for a fair grade.',
  fields: {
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
