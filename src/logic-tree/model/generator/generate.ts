import { seededRandom } from '../../../core/random.js';
import {
  DEFAULT_INPUTS,
  FEATURES,
  MAX_GATES,
  MAX_INPUTS,
  MIN_INPUTS,
  TASKS,
  type Feature,
  type Level,
  type Task,
} from '../level.js';
import { lightLevel } from './light-level.js';
import { fillLevel, matchLevel } from './table-level.js';

// What a seed generates is a promise to hosts: any change to a draw in this folder breaks it.

export interface LevelRequest {
  seed: string | number;
  /** Gates, from 1 to 255. A table level stops at 15. */
  nodes: number;
  /** The level's place in the run, from 1. */
  number?: number;
  features?: readonly Feature[];
  task?: Task;
  /** Of a table level, from 2 to 4. It has fewer where it has too few towers. */
  inputs?: number;
}

const MOST_TABLE_GATES = 15;

function checkRange(name: string, value: number, min: number, max: number) {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}.`);
  }
}

/** A level whose par, unless its task is `fill`, is the square root of its gates, rounded down. */
export function generateLevel(request: LevelRequest): Level {
  const { seed, nodes, number = 1, features = FEATURES } = request;
  const { task = 'light', inputs = DEFAULT_INPUTS } = request;
  checkRange('nodes', nodes, 1, MAX_GATES);
  if (!TASKS.includes(task)) {
    throw new RangeError(`task must be one of ${TASKS.join(', ')}, not ${task}.`);
  }
  if (task === 'light') {
    return lightLevel(seededRandom('level', String(seed), nodes, number), nodes, number, features);
  }

  checkRange('inputs', inputs, MIN_INPUTS, MAX_INPUTS);
  const gates = Math.min(nodes, MOST_TABLE_GATES);
  const random = seededRandom(task, String(seed), gates, number);
  return (task === 'fill' ? fillLevel : matchLevel)(random, {
    gates,
    inputs: Math.min(inputs, gates + 1),
    not: features.includes('not'),
    xor: features.includes('xor'),
  });
}
