import type { Signal } from '@preact/signals';
import type { RefObject } from 'preact';
import type { Session } from '../../shell/session.js';
import type { LogicAction, LogicPlay } from '../model/play.js';
import type { Puzzle } from '../model/puzzles.js';
import type { LogicRules } from '../model/rules.js';
import type { Layout } from './layout.js';

export type LogicSession = Session<LogicPlay, LogicAction, LogicRules>;

/** What the screen of each task is given. */
export interface LevelView {
  readonly session: LogicSession;
  readonly play: LogicPlay;
  readonly puzzle: Puzzle;
  readonly layout: Layout;
  /** The gate that arrow keys move from. */
  readonly cursor: Signal<number>;
  readonly screen: RefObject<HTMLElement>;
}
