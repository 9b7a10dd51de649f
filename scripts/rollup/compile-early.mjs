import MagicString from 'magic-string';

/**
 * Asks Chrome to compile every function on another thread while the script downloads, and not each
 * on the main thread at its first call. The comment must come before any code.
 */
export function compileEarly() {
  return {
    name: 'compile-early',
    renderChunk(code) {
      const edited = new MagicString(code);
      edited.appendLeft(this.parse(code).body[0].start, '//# allFunctionsCalledOnLoad\n');
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}
