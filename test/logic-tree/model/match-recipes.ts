import { seededRandom } from '../../../src/core/random.js';
import { generateLevel } from '../../../src/entries/engine.js';
import { after, gateIndexes, namesOf, rowsOver, tableOf } from './reference.js';

const PATIENCE = 60;

/**
 * The grade of a player who switches `gateAt(move)`, and undoes that, for free, unless `keeps` says
 * otherwise. One who runs out of patience is counted as winning with the next move.
 */
function gradeOf({ nodes, goal }, par, gateAt, keeps) {
  const rows = rowsOver(namesOf(nodes));
  const wrongRows = (board) =>
    [...tableOf(board, rows)].filter((on, row) => on !== goal[row]).length;
  let [board, wrong] = [nodes, wrongRows(nodes)];
  for (let moves = 1; moves <= PATIENCE; moves++) {
    const tried = after(board, [{ node: gateAt(moves - 1), kind: 'switch' }]);
    const wrongNow = wrongRows(tried);
    if (wrongNow === 0) return par / moves;
    if (keeps(wrongNow, wrong)) [board, wrong] = [tried, wrongNow];
  }
  return par / (PATIENCE + 1);
}

/** The mean grade of each thoughtless recipe on generated `match` levels. */
export function recipeGrades(gates, inputs, seeds) {
  const means = {};
  for (let seed = 0; seed < seeds; seed++) {
    const level = generateLevel({ seed, nodes: gates, task: 'match', inputs });
    const switches = gateIndexes(level.nodes).filter((node) => level.nodes[node].switchable);
    const random = seededRandom('player', seed);
    const fromTop = (move) => switches[move % switches.length];
    const fromBottom = (move) => switches.at(-1 - (move % switches.length));
    const recipes = {
      random: [() => switches[random(switches.length)], () => true],
      'top, fewer': [fromTop, (now, before) => now < before],
      'top, no more': [fromTop, (now, before) => now <= before],
      'bottom, fewer': [fromBottom, (now, before) => now < before],
      'bottom, no more': [fromBottom, (now, before) => now <= before],
    };
    for (const [name, recipe] of Object.entries(recipes)) {
      const grade = gradeOf(level, Math.floor(Math.sqrt(gates)), ...recipe);
      means[name] = (means[name] ?? 0) + grade / seeds;
    }
  }
  return means;
}
