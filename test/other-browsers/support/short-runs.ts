import { solve } from '../../../src/entries/engine.js';
import { part } from './game-page.js';

const gate = (node: number) => `${part('gate')}[data-node="${node}"]`;

/** Wins each level at par with the mouse, and returns the levels. */
async function playLevels(game, stages: number) {
  const levels = [];
  for (let stage = 1; stage <= stages; stage++) {
    await game.look(`level-${stage}`, part('undo'));
    const level = await game.property('currentLevel');
    levels.push(level);
    for (const { node, kind } of solve(level).moves) {
      if (kind === 'pin') await game.click(part('pin'));
      await game.click(gate(node));
    }
    await game.look(`level-${stage}-won`, part('next'));
    await game.click(part('next'));
  }
  return levels;
}

/** Types back all the words of each round but one, and returns the words shown. */
async function playRounds(game, stages: number) {
  const rounds = [];
  for (let stage = 1; stage <= stages; stage++) {
    await game.look(`round-${stage}`, part('memorised'));
    const words = await game.texts(part('word'));
    rounds.push(words);
    await game.click(part('memorised'));
    // The field takes the focus by itself.
    await game.waitFor(`${part('answer')}:focus`);
    await game.type(`${words.slice(1).join('\n')}\n`);
    await game.look(`round-${stage}-typed`, part('check'));
    await game.click(part('check'));
    await game.look(`round-${stage}-result`, part('next'));
    await game.click(part('next'));
  }
  return rounds;
}

/** Seeds that aren't ASCII would show a browser that hashes text differently. */
export const SHORT_RUNS = [
  {
    // From a board that fits whole to one that scrolls. The fourth level needs a pin.
    game: 'logic-tree',
    attributes: 'seed="árvore 🌳" nodes="13" growth="12" tutorial="off"',
    stages: 4,
    play: playLevels,
    grade: 1,
  },
  {
    game: 'trie-memory',
    attributes: 'seed="memória 🧠" lang="pt" show-time="600"',
    stages: 3,
    play: playRounds,
    grade: 5 / 6,
  },
];
