import { useController } from '../../shell/view/context.js';
import type { Level } from '../model/level.js';
import { CircuitPicture } from './circuit-picture.js';

const WON: Level = {
  pins: 0,
  nodes: [
    { type: 'and', left: 1, right: 2 },
    { type: 'or', left: 3, right: 4, switchable: true },
    { type: 'and', left: 5, right: 6, switchable: true },
    ...[false, true, true, true].map((on) => ({ type: 'source' as const, on })),
  ],
};

/** The menu's picture: a small level, won. */
export const Art = () => (
  <CircuitPicture class="art" level={WON} language={useController().language.value} />
);
