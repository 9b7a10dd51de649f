export interface Source {
  type: 'source';
  on: boolean;
}

export interface Gate {
  type: 'and' | 'or';
  /** The indexes of its inputs in `Level.nodes`. */
  left: number;
  right: number;
  /** The player may change it between AND and OR. */
  switchable?: boolean;
  /** Its output isn't shown until the level ends. */
  hidden?: boolean;
  /** It has a fixed pin, which negates its output. */
  not?: boolean;
}

export type LevelNode = Source | Gate;

export interface Level {
  title?: string;
  text?: string;
  /** The pins that par allows for. */
  pins: number;
  /** `nodes[0]` is the top. */
  nodes: LevelNode[];
}

export interface Move {
  node: number;
  kind: 'switch' | 'pin';
}

export const FEATURES = ['not', 'hidden', 'pins'] as const;
export type Feature = (typeof FEATURES)[number];

export const MAX_GATES = 255;
export const MAX_PINS = 3;
