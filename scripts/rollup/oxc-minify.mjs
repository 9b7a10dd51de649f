import { minifySync } from 'oxc-minify';

/** A second pass after Terser: Oxc hands out short names in a way that gzips better. */
export function oxcMinify() {
  return {
    name: 'oxc-minify',
    renderChunk(source, { fileName }) {
      const options = {
        sourcemap: true,
        compress: { target: 'es2022' },
        codegen: { legalComments: 'inline' },
      };
      const { code, map, errors } = minifySync(fileName, source, options);
      if (errors.length > 0) this.error(errors[0].message);
      return { code, map };
    },
  };
}
