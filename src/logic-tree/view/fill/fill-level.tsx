import type { LevelView } from '../level-view.js';
import { FillResult } from './fill-result.js';
import { OpenTable } from './open-table.js';

export const FillLevel = (view: LevelView) =>
  view.play.end ? <FillResult {...view} /> : <OpenTable {...view} />;
