import { applyAction, beginRun, nextStage, placeOf, startRun } from '../../src/core/run.js';
import { finish } from '../../src/core/steps.js';
import { logicTree } from '../../src/logic-tree/definition.js';
import { logicRules } from '../../src/logic-tree/model/rules.js';
import { trieMemory } from '../../src/trie-memory/definition.js';
import { memoryRules } from '../../src/trie-memory/model/rules.js';

function courseOf(definition, makeRules, given, file) {
  const content = file ? finish(definition.readContent(file)) : null;
  const settings = definition.settle(given, content);
  const { stages, passMark } = settings;
  return { game: definition.id, rules: makeRules(settings, content), stages, passMark };
}

export const logicCourse = (given = {}, levels) =>
  courseOf(logicTree, logicRules, { tutorial: false, ...given }, levels);

export const memoryCourse = (given = {}, words) =>
  courseOf(trieMemory, memoryRules, given, words && JSON.stringify(words));

export const begin = (course, seed = 'test', lang = 'en') =>
  startRun(course, beginRun(course, seed, lang), lang);

export const act = (course, run, ...actions) =>
  actions.reduce((current, action) => applyAction(course, current, action), run);

export const puzzleOf = (course, run) => course.rules.puzzleOf(run.play, placeOf(run));

export const winLevel = (course, run) => act(course, run, ...puzzleOf(course, run).cheapest.moves);

export const wordsOf = (course, run) => course.rules.entriesOf(run.play).map(({ word }) => word);

export const answer = (course, run, answers) =>
  act(course, run, { kind: 'memorised' }, ...answers.map((typed) => ({ kind: 'answer', typed })), {
    kind: 'check',
    typed: '',
  });

/** The words of each of so many rounds, in which the first `hits` words are recalled. */
export function playRounds(course, count, { hits = 6, seed = 'test' } = {}) {
  let run = begin(course, seed);
  const rounds = [];
  while (rounds.length < count) {
    rounds.push(wordsOf(course, run));
    run = nextStage(course, answer(course, run, rounds.at(-1).slice(0, hits)));
  }
  return { rounds, run };
}

/** `count` different words of this length. */
export const wordsOfLength = (length, count) =>
  Array.from({ length: count }, (_, index) => index.toString(36).padStart(length, '_'));
