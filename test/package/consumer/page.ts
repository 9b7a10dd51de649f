import 'tree-games';
import type { Level, Score } from 'tree-games';
import { toStatement } from 'tree-games/engine';

export const grades: number[] = [];

const logic = document.querySelector('logic-tree-game')!;
logic.nodes = 9;
logic.seed = null;
logic.addEventListener('game-score', (event) => grades.push(event.detail.scaled));
export const level: Level | null = logic.currentLevel;

const memory = document.createElement('trie-memory-game');
memory.words = ['oak', { word: 'elm', clue: 'A tree' }];
memory.restart();
export const score: Score | null = memory.score;

document.addEventListener('game-score', ({ detail }) =>
  toStatement(detail, { actor: { mbox: 'mailto:ana@example.com' }, activityId: location.href }),
);
window.addEventListener('game-error', ({ detail }) => detail.code === 'load-failed');
