import { ratioResult } from '../support/results.mjs';
import { interleave, median, sum } from '../support/statistics.mjs';
import { findEvent, tasksBetween, trace } from '../support/trace.mjs';

const WIDTHS = [784, 344];
const SIZES = [255, 13];
const WARM_UP_MOVES = 5;
const MOVES = 31;

/** Runs in the page: brings the board to rest with a switchable gate in view, and says where. */
async function aimAtGate(turn) {
  const { player, game } = window;
  // Par is 3 or more, so one move from the start never ends the level.
  await player.press(game, 'undo');
  const switchable = game.currentLevel.nodes.flatMap((node, at) => (node.switchable ? [at] : []));
  // A prime stride visits gates at every depth.
  const gate = player.gate(game, switchable[(turn * 211) % switchable.length]);
  gate.scrollIntoView({ block: 'center', inline: 'center' });
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  const { x, y, width, height } = gate.getBoundingClientRect();
  window.labelBefore = [gate, gate.ariaLabel];
  return { x: x + width / 2, y: y + height / 2 };
}

async function stampAtRest(label) {
  await window.player.painted();
  await window.player.painted();
  console.timeStamp(label);
}

async function confirmMove() {
  await window.player.painted();
  const [gate, label] = window.labelBefore;
  if (gate.ariaLabel === label) throw new Error('The click switched no gate.');
  // The light would go on climbing while the other board is measured.
  for (const animation of window.game.shadowRoot.getAnimations()) animation.finish();
}

/** Makes one move with the mouse, and returns its label in the trace. */
async function clickGate({ page, nodes }, turn) {
  const label = `${nodes} gates, move ${turn}`;
  const { x, y } = await page.evaluate(aimAtGate, turn);
  await page.mouse.move(x, y);
  await page.evaluate(stampAtRest, label);
  await Promise.all([page.mouse.down(), page.mouse.up()]);
  await page.evaluate(confirmMove);
  return label;
}

/** The main thread's CPU time from the press to the paint after the click, less all waiting. */
function clickToPaintMs(events) {
  const input = (type) =>
    findEvent(
      events,
      type,
      ({ name, args }) => name === 'EventDispatch' && args.data.type === type,
    );
  const click = input('click');
  const paint = findEvent(events, 'paint', ({ name, ts }) => name === 'Paint' && ts > click.ts);
  return sum(tasksBetween(events, input('mousedown'), paint).map(({ tdur = 0 }) => tdur)) / 1000;
}

async function openBoard(lab, nodes, width) {
  const { page } = await lab.open('', width);
  await page.evaluate(async (nodes) => {
    window.game = await window.player.addAndStart('logic-tree-game', { nodes, tutorial: false });
  }, nodes);
  return { page, nodes };
}

export async function move(lab) {
  const results = [];
  for (const width of WIDTHS) {
    const boards = await Promise.all(SIZES.map((nodes) => openBoard(lab, nodes, width)));
    await interleave(WARM_UP_MOVES, boards, clickGate);
    let labels;
    const eventsFrom = await trace(lab.browser, async () => {
      labels = await interleave(MOVES, boards, clickGate);
    });
    const [large, small] = labels.map((own) => median(own.map(eventsFrom).map(clickToPaintMs)));
    results.push(ratioResult(`255 gates / 13 gates, at ${width} px`, large, small, 2));
    await lab.closePages();
  }
  return results;
}
