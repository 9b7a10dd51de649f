import type { GameCatalogue } from '../../registry.js';

export const tables: GameCatalogue['tables'] = {};
