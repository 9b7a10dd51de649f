import type { Settings } from '../../core/options.js';
import { circuitsText as text } from '../../languages/builder-text.js';
import { message, translate } from '../../languages/phrase.js';
import type { Level } from '../../logic-tree/model/level.js';
import { solve } from '../../logic-tree/model/solver.js';
import type { options } from '../../logic-tree/options.js';
import type { Guide } from './guide.js';

function describe(level: Level) {
  const gates = level.nodes.filter(({ type }) => type !== 'source').length;
  const facts = { gates, par: solve(level)?.cost ?? 0 };
  return level.pins > 0
    ? message(text.levelWithPins, { ...facts, pins: level.pins })
    : message(text.level, facts);
}

export const logicTreeGuide: Guide<Level[], Settings<typeof options>> = {
  summary: text.summary,
  picture: (
    <>
      <path class="live" d="M24 15v6M19 35v3H11v4" />
      <path d="M29 35v3h8v4" />
      <path class="solid" d="M14 35v-4a10 10 0 0 1 20 0v4z" />
      <circle class="lamp" cx="24" cy="9" r="6" />
      <circle class="lamp" cx="11" cy="43" r="3" />
      <circle class="solid" cx="37" cy="43" r="3" />
    </>
  ),
  content: text.content,
  sameForAll: text.sameForAll,
  fields: { ...text.fields, features: { ...text.fields.features, several: true } },
  // With the teacher's own levels, the generator's settings shape only endless play.
  mainFields: (hasLevels) => [
    'stages',
    'passMark',
    ...(hasLevels ? [] : ['nodes', 'growth', 'features']),
  ],
  count: (levels) => message(text.count, { count: levels.length }),
  items: (levels, limit, language) =>
    levels.slice(0, limit).map((level, index) => ({
      name: level.title ?? translate(message(text.levelName, { number: index + 1 }), language),
      detail: translate(describe(level), language),
    })),
  caution: ({ features }, levels) =>
    levels || features.split(' ').includes('not') ? null : message(text.practice),
};
