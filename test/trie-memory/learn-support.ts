import { isStageFinished, nextStage } from '../../src/core/run.js';
import { finish } from '../../src/core/steps.js';
import { trieMemory } from '../../src/trie-memory/definition.js';
import { learnRules } from '../../src/trie-memory/learn/model/rules.js';
import { act } from '../support/runs.js';

export const listOf = (count) =>
  Array.from({ length: count }, (_, index) => ({ word: `word${index}`, clue: `clue ${index}` }));

export function learnConfig(given, entries) {
  const bank = entries ? finish(trieMemory.readContent(JSON.stringify(entries))) : null;
  const settings = trieMemory.settle({ mode: 'learn', ...given }, bank);
  const { stages, passMark } = settings;
  return { game: trieMemory.id, rules: learnRules(settings, bank), stages, passMark };
}

export const askedEntry = (config, run) => config.rules.entries[run.play.toAsk.top];

/** One press. `answerTo(entry, run)` gives what to type, or nothing for “I don't know”. */
export function step(config, run, answerTo) {
  if (isStageFinished(run)) return nextStage(config, run);
  if (run.play.phase !== 'question')
    return act(config, run, { kind: run.play.phase === 'cards' ? 'memorised' : 'go-on' });
  const typed = answerTo(askedEntry(config, run), run);
  return act(config, run, typed ? { kind: 'answer', typed } : { kind: 'give-up' });
}

/** Plays to the end of a stage, the last graded one unless another is given. */
export function playTo(config, run, answerTo, stage = config.stages) {
  while (run.last?.stage !== stage) run = step(config, run, answerTo);
  return run;
}

export const knows = ({ word }) => word;
