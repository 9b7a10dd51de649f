export const core = {
  tooLarge: 'This is over 8 MB. Use a smaller file.',
  webPage:
    'This is a web page, most likely a login page. Use a public link to the file itself, or paste its text.',
  officeDocument:
    'This is an office document or PDF. Save it as plain text (.txt) or CSV, or paste its text.',
  notText: 'This isn’t text. Save it as plain text (.txt) or CSV, in UTF-8.',
  unusable: 'The setting {name} can’t be “{value}”. Use {expected}.',
  wholeNumber: 'a whole number from {min} to {max}',
  oneOf: 'one of these: {choices}',
  anyText: 'text',
  shortText: 'text of up to {max} characters',
  webAddress: 'a web address',
  bothSources: 'Use {inline} or {url}, not both.',
} as const;
