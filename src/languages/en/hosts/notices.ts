export const notices = {
  notGraded:
    'This visit isn’t graded. You can play, but your grade and saved progress won’t change.',
  notSaved:
    'The course couldn’t save your latest progress. Check your connection. If this message stays, open the activity again.',
  notConnected:
    'The game couldn’t connect to the course, so nothing will be saved or graded. Open the activity again from the course page.',
} as const;
