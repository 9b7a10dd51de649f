import type { BuilderCatalogue } from '../../registry.js';

export const report: BuilderCatalogue['report'] = {};
