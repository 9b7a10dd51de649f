import type { GameCatalogue } from '../../registry.js';

export const learn: GameCatalogue['learn'] = {};
