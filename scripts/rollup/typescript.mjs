import { nodeResolve } from '@rollup/plugin-node-resolve';
import ts from 'typescript';

const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
const compiled = new Map();

/** Rollup turns JSX into calls of Preact's own `h`, which needs no further runtime. */
export const jsx = { mode: 'classic', factory: 'h', fragment: 'Fragment', importSource: 'preact' };

function compile(source, fileName) {
  const compilerOptions = { ...options, jsx: ts.JsxEmit.Preserve, sourceMap: true };
  const { outputText, sourceMapText } = ts.transpileModule(source, { fileName, compilerOptions });
  return { code: outputText, map: sourceMapText };
}

/**
 * Finds our modules and compiles each once for all the built files. Rollup's own plugin reads the
 * whole project again for every file, which doubles the build. `npm run typecheck` checks types.
 */
export const typescript = () => [
  nodeResolve({ browser: true, extensions: ['.mjs', '.js', '.json', '.ts', '.tsx'] }),
  {
    name: 'typescript',
    transform(source, id) {
      if (!/\.tsx?$/.test(id)) return null;
      if (!compiled.has(id + source)) compiled.set(id + source, compile(source, id));
      return compiled.get(id + source);
    },
  },
];
