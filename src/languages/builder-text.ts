import { builder } from './en/index.js';
import { phrasesOf } from './phrase.js';
import { builderCatalogues } from './registry.js';

export const {
  page: pageText,
  settings: settingsText,
  handover: handoverText,
  circuits: circuitsText,
  words: wordsText,
  report: reportText,
  h5p: h5pText,
} = phrasesOf(builder, (language) => builderCatalogues[language]);

/** A language of the games needn't translate the builder too. */
export const builderLanguages = () => ['en', ...Object.keys(builderCatalogues)];
