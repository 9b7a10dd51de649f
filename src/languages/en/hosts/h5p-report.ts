export const h5pReport = {
  round: 'Round {number}',
  moves: 'Level {number} (moves)',
  rowsRight: 'Level {number} (rows right)',
  offline:
    'You are offline, so your result hasn’t been sent. Don’t leave this page until you are back online.',
} as const;
