const NAMED = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\xa0' }),
);
const LAST_CODE_POINT = 0x10ffff;

/** Undoes the escapes that programs write. The models have no DOM to do it. */
export const unescapeHtml = (html: string) =>
  html.replace(/&(#?)(\w{1,8});/g, (escape, isNumber: string, name: string) => {
    if (!isNumber) return NAMED.get(name) ?? escape;
    const code = /^(\d+|x[\da-f]+)$/i.test(name) ? Number(`0${name}`) : 0;
    return code > 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : escape;
  });
