import { hosts } from './en/index.js';
import { phrasesOf } from './phrase.js';
import { hostCatalogues } from './registry.js';

export const {
  notices: noticeText,
  playPage: playPageText,
  h5pReport: h5pReportText,
} = phrasesOf(hosts, (language) => hostCatalogues[language]);
