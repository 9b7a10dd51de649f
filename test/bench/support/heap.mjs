/**
 * The bytes alive in a page, from a heap snapshot: in the script's objects, and in the browser's
 * own. Compiled code is in neither, since the compiler goes on adding some with nothing leaked.
 */
export async function liveBytes(devtools) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields = snapshot.meta.node_fields;
  const [typeField, sizeField] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const bytes = { script: 0, browser: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = snapshot.meta.node_types[typeField][nodes[node + typeField]];
    if (type !== 'code') bytes[type === 'native' ? 'browser' : 'script'] += nodes[node + sizeField];
  }
  return bytes;
}
