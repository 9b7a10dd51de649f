/** A style sheet as minified text; see scripts/rollup/inline-css.mjs. */
declare module '*.css?inline' {
  const css: string;
  export default css;
}
