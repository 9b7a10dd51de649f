import { useMemo } from 'preact/hooks';
import { parseNotation } from '../model/level-file/notation.js';
import { Drawing } from './drawing.js';
import { facesOf, FaceSignals } from './faces.js';
import { layOut } from './layout.js';

const LIT_CIRCUIT = '(0 or? 1) and (1 and? 1)';

/** The menu's picture: a small level, won. */
export function Art() {
  const [layout, signals] = useMemo(() => {
    const laidOut = layOut(parseNotation({ source: LIT_CIRCUIT, line: 1, column: 1 }));
    return [laidOut, new FaceSignals(laidOut, facesOf(laidOut, [], false))] as const;
  }, []);
  return (
    <svg class="art circuit" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      <Drawing layout={layout} signals={signals} />
    </svg>
  );
}
