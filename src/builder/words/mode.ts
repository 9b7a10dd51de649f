import type { Activity } from '../activity.js';

export const isLearning = ({ mode }: Activity['attributes']) => mode === 'learn';
