/** Moodle's default emoticons, which its filter replaces even inside attribute values. */
const EMOTICONS = [
  ...':-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-['.split(' '),
  ...'xx-P |-. }-] (h) (heart) (y) (n) (martin)'.split(' '),
  '( )',
];
const MATHJAX = ['\\(', '\\[', '$$'];

/** Whatever Moodle's default filters would rewrite in `html`, but for a placeholder's own text. */
export const rewrittenByMoodle = (html) =>
  [...EMOTICONS, ...MATHJAX].filter((pattern) =>
    html.replace(/>[^<]*<\/div>/, '>').includes(pattern),
  );

export const FILTERED_TEXT = [...EMOTICONS, ...MATHJAX].join('');
