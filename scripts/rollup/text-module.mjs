/** What a plugin's `load` gives for a module whose default export is this text. */
export const textModule = (text) => ({
  code: `export default ${JSON.stringify(text)};`,
  map: { mappings: '' },
});
