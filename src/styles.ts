import board from './logic-tree/view/board.css?inline';
import circuit from './logic-tree/view/circuit.css?inline';
import level from './logic-tree/view/level.css?inline';
import panel from './logic-tree/view/light/panel.css?inline';
import logicResult from './logic-tree/view/result.css?inline';
import desk from './logic-tree/view/tables/desk.css?inline';
import rows from './logic-tree/view/tables/rows.css?inline';
import controls from './shell/view/controls.css?inline';
import print from './shell/view/print.css?inline';
import screens from './shell/view/screens.css?inline';
import summary from './shell/view/summary.css?inline';
import theme from './shell/view/theme.css?inline';
import cards from './trie-memory/learn/view/cards.css?inline';
import question from './trie-memory/learn/view/question.css?inline';
import memoryResult from './trie-memory/view/result.css?inline';
import round from './trie-memory/view/round.css?inline';

const shared = theme + controls + screens + summary;

/** Each element's style sheets, in the order of the cascade. */
export const styles = {
  'logic-tree': shared + circuit + board + level + panel + logicResult + rows + desk + print,
  'trie-memory': shared + round + memoryResult + cards + question + print,
};
