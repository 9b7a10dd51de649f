import { InputError } from '../../core/input-error.js';
import { isGate } from '../../logic-tree/model/circuit.js';
import { formulaOf } from '../../logic-tree/model/level-file/formula.js';
import { readGoal } from '../../logic-tree/model/level-file/goal.js';
import { draftOf } from '../../logic-tree/model/level-file/notation-level.js';
import { MAX_INPUTS, type Level } from '../../logic-tree/model/level.js';
import { inputNames } from '../../logic-tree/model/tables/truth-table.js';
import { attempt } from '../attempt.js';

/** What can be drawn of a circuit that is refused, since seeing it helps to mend it. */
export function sketchOf(circuit: string): Level | undefined {
  const draft = attempt(() => draftOf(formulaOf(circuit)));
  if (draft instanceof InputError || !isGate(draft.nodes[0])) return undefined;
  const level = { pins: 0, nodes: [...draft.nodes] };
  const names = inputNames(level.nodes);
  if (names.length === 0) return level;
  if (names.length > MAX_INPUTS) return undefined;
  const goal = attempt(() => draft.goal && readGoal(draft.goal, names));
  return typeof goal === 'string' ? { ...level, task: 'match', goal } : { ...level, task: 'fill' };
}
