/** Moodle's default emoticons, which its filter replaces even inside attribute values. */
const EMOTICONS = [
  ...':-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-['.split(' '),
  ...'xx-P |-. }-] (h) (heart) (y) (n) (martin)'.split(' '),
  '( )',
];
const MATHJAX = ['\\(', '\\[', '$$'];

/** Whatever in `html` Moodle's default filters would rewrite. */
export const rewrittenByMoodle = (html) =>
  [...EMOTICONS, ...MATHJAX].filter((pattern) => html.includes(pattern));

export const FILTERED_TEXT = [...EMOTICONS, ...MATHJAX].join('');
