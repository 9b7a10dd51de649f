import { readFileSync } from 'node:fs';
import { ms, ratioResult, result, times, whole } from '../support/results.mjs';
import { interleave, median } from '../support/statistics.mjs';
import { syntheticWords } from '../support/synthetic-words.mjs';
import { findStamp, tasksBetween, trace } from '../support/trace.mjs';

const RUNS = 5;
/** Past round 20, where words of any length are dealt. */
const ROUNDS = 25;
/** Browsers call a longer task a long task. */
const LONGEST_TASK_MS = 50;

async function timeBareReading(url) {
  const bytes = await (await fetch(url)).arrayBuffer();
  const start = performance.now();
  const lines = new TextDecoder().decode(bytes).split('\n');
  window.words = lines.map((line) => line.normalize('NFC'));
  return performance.now() - start;
}

/** From the download's last byte to `game-ready`. */
async function timeLoading(wordsUrl) {
  console.timeStamp('loading');
  window.game = await window.player.add('trie-memory-game', { wordsUrl, showTime: 'off' });
  const ready = performance.now();
  console.timeStamp('ready');
  await window.player.painted();
  return ready - performance.getEntriesByName(wordsUrl)[0].responseEnd;
}

async function timeRounds(count) {
  const { player, game } = window;
  await player.press(game, 'start');
  const rounds = [];
  while (rounds.length < count) {
    const start = performance.now();
    await player.playStage(game);
    rounds.push(performance.now() - start);
  }
  return rounds;
}

/** Each measurement has a new page, since a student's page reads its list once, with cold code. */
async function measureList(lab, url) {
  const bareMs = await (await lab.open('')).page.evaluate(timeBareReading, url);
  await lab.closePages();

  const { page } = await lab.open('');
  let readyMs;
  const eventsFrom = await trace(lab.browser, async () => {
    readyMs = await page.evaluate(timeLoading, url);
  });
  const events = eventsFrom('loading');
  const tasks = tasksBetween(events, findStamp(events, 'loading'), findStamp(events, 'ready'));
  const longestTaskMs = Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
  const roundMs = median(await page.evaluate(timeRounds, ROUNDS));
  await lab.closePages();
  return { bareMs, readyMs, longestTaskMs, roundMs };
}

const medians = (runs) =>
  Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));

export async function bigList(lab) {
  const file = process.env.WORDS_FILE;
  const list = file ? readFileSync(file) : syntheticWords(275_000);
  const count = whole(list.toString().trim().split('\n').length);
  const urls = [list, syntheticWords(30_000), syntheticWords(300_000)].map((words, place) =>
    lab.serve(`/words-${place}.txt`, words),
  );
  const samples = await interleave(RUNS, urls, (url) => measureList(lab, url));
  const [{ readyMs, bareMs, longestTaskMs, roundMs }, small, large] = samples.map(medians);
  return [
    ratioResult(`${count} ${file ? 'real' : 'synthetic'} words: ready / bare`, readyMs, bareMs, 5),
    result(
      'Longest task until ready',
      ms(longestTaskMs),
      `≤ ${LONGEST_TASK_MS} ms`,
      longestTaskMs <= LONGEST_TASK_MS,
    ),
    result('A later round', ms(roundMs)),
    ratioResult('A later round, 300,000 / 30,000 words', large.roundMs, small.roundMs, 1.5),
    result(
      'Ready, 300,000 / 30,000 words',
      `${times(large.readyMs / small.readyMs)} (${ms(large.readyMs)} / ${ms(small.readyMs)})`,
    ),
  ];
}
