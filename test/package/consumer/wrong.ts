import 'tree-games';
import { generateLevel } from 'tree-games/engine';

const game = document.createElement('logic-tree-game');

game.addEventListener('game-score', (event) => event.detail.scaled.toUpperCase()); // TS2339
game.addEventListener('game-ready', (event) => event.detail.scaled); // TS2339
game.nodes = 'nine'; // TS2322
game.status = 'ready'; // TS2540
generateLevel({ seed: 'a' }); // TS2345
