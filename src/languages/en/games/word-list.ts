export const wordList = {
  line: 'line {number}',
  row: 'row {number}',
  item: 'entry {number}',
  tooLong: '“{text}” ({place}) is over {max} characters. Shorten it, or put one word on each line.',
  tooMany: 'The list has over {max} entries. Use a smaller list.',
  ambiguous:
    'The columns in “{text}” ({place}) are ambiguous. Put one word on each line, or add a header such as “word,clue”. Put quotes around text with punctuation.',
  whichColumn:
    'It isn’t clear which column holds the words: {columns} ({place}). Name the right ones “word” and “clue” in a header.',
  oddLine:
    '“{text}” ({place}) isn’t a word with a clue, as the other lines are. Correct it, or put # before it if it is a title.',
  unclosedQuote: 'A quote in “{text}” ({place}) isn’t closed. Close or remove it.',
  missingWord: 'The clue “{text}” ({place}) has no word. Add the word or remove the clue.',
  garbled: '“{text}” ({place}) has garbled letters. Correct them and save in UTF-8.',
  badPicture:
    'The picture of “{text}” ({place}) can’t be used. Give a web address, or a data: URL of a PNG, JPEG, WebP or GIF.',
  brokenJson: 'The JSON isn’t valid. Check its quotes, commas and brackets.',
  notJsonList: 'The JSON has no word at {place}. Write it like {example}.',
} as const;
