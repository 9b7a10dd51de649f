const globalsBefore = new Set(Object.getOwnPropertyNames(globalThis));
await import('tree-games');
const engine = await import('tree-games/engine');

console.log(
  JSON.stringify({
    newGlobals: Object.getOwnPropertyNames(globalThis).filter((name) => !globalsBefore.has(name)),
    exports: Object.keys(engine),
    par: engine.solve(engine.generateLevel({ seed: 'package', nodes: 9 })).cost,
    words: engine.parseWordList('oak\nelm'),
  }),
);
