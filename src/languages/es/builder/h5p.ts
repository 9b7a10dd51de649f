import type { BuilderCatalogue } from '../../registry.js';

export const h5p: BuilderCatalogue['h5p'] = {};
