import {
  commonOptions,
  contentOption,
  countOption,
  flagOption,
  keyword,
  urlOption,
  type Option,
} from '../core/options.js';
import { logicText as text } from '../languages/game-text.js';
import { message } from '../languages/phrase.js';
import { FEATURES, MAX_GATES } from './model/level.js';

/** Feature names between spaces, in a fixed order, or `none`. */
const featuresOption: Option<string> = {
  kind: 'text',
  default: FEATURES.join(' '),
  choices: FEATURES,
  expects: message(text.featureList),
  parse(written) {
    if (keyword(written) === 'none') return 'none';
    const names = new Set(keyword(written).match(/[^\s,]+/g));
    const chosen = FEATURES.filter((feature) => names.has(feature));
    return chosen.length > 0 && chosen.length === names.size ? chosen.join(' ') : undefined;
  },
};

export const options = {
  ...commonOptions(10),
  nodes: countOption(1, MAX_GATES, 4),
  growth: countOption(0, 50, 1),
  features: featuresOption,
  tutorial: flagOption(true),
  hints: flagOption(true),
  levels: contentOption,
  levelsUrl: urlOption,
};
