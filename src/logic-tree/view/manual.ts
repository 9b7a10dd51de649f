import { logicText as text } from '../../languages/game-text.js';
import type { Mode } from '../../shell/game.js';
import { isGate } from '../model/circuit.js';
import type { Level } from '../model/level.js';
import type { LogicSettings } from '../model/puzzles.js';

/** What the graded levels can hold: the teacher's own, or else what the settings generate. */
function contentsOf({ features, stages }: LogicSettings, ownLevels: Level[] | null) {
  if (!ownLevels) return new Set(features.split(' '));
  const contents = new Set<string>();
  for (const { nodes, pins } of ownLevels.slice(0, stages)) {
    if (pins > 0) contents.add('pins');
    for (const gate of nodes.filter(isGate)) {
      if (gate.not) contents.add('not');
      if (gate.hidden) contents.add('hidden');
    }
  }
  return contents;
}

/** The sections that explain this game, and none for what its settings leave out. */
export function manualFor(settings: LogicSettings, ownLevels: Level[] | null): Mode['manual'] {
  const has = contentsOf(settings, ownLevels);
  const { manual } = text;
  return [
    manual.goal,
    manual.gates,
    has.has('not') && manual.negation,
    has.has('hidden') && manual.hidden,
    has.has('pins') && (ownLevels ? manual.givenPins : manual.pins),
    manual.grade,
    settings.hints && manual.hints,
    manual.points,
    manual.keyboard,
  ].filter((section) => section !== false);
}
