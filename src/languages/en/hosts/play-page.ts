export const playPage = {
  heading: 'This link doesn’t open a game',
  missingGame: 'The address doesn’t say which game to play. Add one of these to it:',
  unknownGame: 'There is no game called “{name}”. Use one of these in the address:',
} as const;
