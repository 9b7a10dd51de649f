import { generateLevel, solve, type Score } from 'tree-games/engine';

export const par: number | undefined = solve(generateLevel({ seed: 'a', nodes: 9 }))?.cost;

export const gradeOf = (score: Score): number => score.scaled;
