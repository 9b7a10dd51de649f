export const notices = {
  notGraded:
    'This visit isn’t graded. You can play, but your grade and saved progress won’t change.',
  notSaved:
    'The course couldn’t save your latest progress. Stay on this page until this message goes away.',
  offline:
    'You are offline, so your latest progress isn’t saved yet. Don’t leave this page until you are back online.',
  tryNow: 'Try now',
  playedElsewhere: 'This game was played further in another tab. You can pick it up here.',
  cutOff: 'This page is no longer connected to the course, so it can’t save your progress.',
  openAgain: 'Open again',
  notConnected:
    'The game couldn’t connect to the course, so nothing will be saved or graded. Open the activity again from the course page.',
} as const;
