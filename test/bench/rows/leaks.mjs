import { liveBytes } from '../support/heap.mjs';
import { result } from '../support/results.mjs';

const REPEATS = 200;
/** Enough to pass the summary into endless play, and to meet words of every length. */
const WARM_UP_REPEATS = 50;
/** 100 bytes for each repeat, which is less than one level or one round's words. */
const MOST_HEAP_GROWTH_KB = 20;

const GAMES = [
  { tag: 'logic-tree-game', settings: { nodes: 13, growth: 0, tutorial: false } },
  { tag: 'trie-memory-game', settings: { showTime: 600 } },
];

async function playStages({ tag, settings, count }) {
  const { player } = window;
  const game = (window.game ??= await player.add(tag, settings));
  await player.painted();
  await player.press(game, 'start');
  for (let stage = 0; stage < count; stage++) await player.playStage(game);
  // Stages differ in their number of nodes; the menu is always the same.
  await player.openMenu(game);
}

async function addAndRemove({ tag, settings, count }) {
  for (let turn = 0; turn < count; turn++)
    (await window.player.addAndStart(tag, settings)).remove();
}

/** V8 grows its cache of numbers as text by 64 kB, once, at a moment of its own choosing. */
const fillNumberCache = () => Array.from({ length: 100_000 }, (_, number) => String(number)).length;

async function census({ page, devtools }) {
  // Preact lets go of unmounted components after the next frame.
  await page.evaluate(() => window.player.painted().then(window.player.painted));
  // Script objects and DOM nodes keep each other for one collection more.
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { script, browser } = await liveBytes(devtools);
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { heapKb: script / 1000, browserKb: browser / 1000, nodes, listeners: jsEventListeners };
}

const signed = (value) => Math.round(value).toLocaleString('en', { signDisplay: 'exceptZero' });

async function growthOver(lab, what, work, game) {
  const tab = await lab.open('');
  await tab.page.evaluate(fillNumberCache);
  const repeat = async (count) => {
    await tab.page.evaluate(work, { ...game, count });
    return census(tab);
  };
  // The first repeats fill caches, which is growth that ends.
  const before = await repeat(WARM_UP_REPEATS);
  const after = await repeat(REPEATS);
  await lab.closePages();
  const [heapKb, browserKb, nodes, listeners] = Object.keys(after).map(
    (key) => after[key] - before[key],
  );
  return result(
    `\`${game.tag}\`, ${what}`,
    `${signed(heapKb)} kB, ${signed(nodes)} nodes, ${signed(listeners)} listeners (browser ${signed(browserKb)} kB)`,
    `≤ ${MOST_HEAP_GROWTH_KB} kB, 0, 0`,
    heapKb <= MOST_HEAP_GROWTH_KB && nodes <= 0 && listeners <= 0,
  );
}

export async function leaks(lab) {
  const results = [];
  for (const game of GAMES) {
    results.push(await growthOver(lab, `${REPEATS} stages`, playStages, game));
    results.push(await growthOver(lab, `added and removed ${REPEATS} times`, addAndRemove, game));
  }
  return results;
}
