import { gameCatalogues, languages } from '../../../src/languages/registry.js';

// A made-up language under a code kept for private use: three plural forms, right to left, and
// half translated. It is written just as one in src/languages/ would be.
languages.qaa = {
  name: 'ניסיון',
  tag: 'qaa',
  direction: 'rtl',
  plurals: { rules: 'he', forms: ['one', 'two', 'other'] },
};
gameCatalogues.qaa = {
  shell: { start: 'התחל', ofStages: '{stage} מתוך {stages}' },
  logicTree: {
    level: 'שלב {count}',
    moves: '{count} {count:מהלך|מהלכיים|מהלכים}',
  },
  trieMemory: { round: 'סבב {count}', memorised: 'זכרתי' },
};
