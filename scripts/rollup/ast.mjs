/** Visits every node of an ESTree program. A visitor that returns `false` skips the node's children. */
export function walk(node, visit) {
  if (typeof node !== 'object' || node === null) return;
  if (node.type && visit(node) === false) return;
  for (const child of Object.values(node)) walk(child, visit);
}
