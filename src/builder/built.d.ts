/** The text of a file in dist/; see scripts/rollup/built-text.mjs. */
declare module 'built:*' {
  const text: string;
  export default text;
}
