import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { contentType, startServer } from '../../scripts/static-server.mjs';
import { coursePage, SCRIPT } from '../browser/support/site.js';
import { openChromium } from './support/chromium.js';
import { openFirefox } from './support/firefox.js';
import { gamePage, part, RECORDER } from './support/game-page.js';
import { SHORT_RUNS } from './support/short-runs.js';
import type { Tab } from './support/tab.js';
import { openWebKit } from './support/webkit.js';

const routes = new Map();
let server;

/** In the page, since Vitest would rewrite an `import()` in a test's function. */
const ENGINE = `<script>window.engine = import('/dist/engine.js')</script>`;

function serveGame({ game, attributes, stages }) {
  const path = `/${game}.html`;
  const element = `<${game}-game id="game" stages="${stages}" ${attributes}></${game}-game>`;
  routes.set(path, (_, response) =>
    response
      .writeHead(200, { 'content-type': contentType(path) })
      .end(coursePage(element, { head: RECORDER + ENGINE + SCRIPT })),
  );
  return server.origin + path;
}

/** Plays from the menu to the summary, and returns all that should be the same in every browser. */
async function playRun(tab: Tab, browser: string, run) {
  await tab.goto(serveGame(run));
  const game = gamePage(tab, `${browser}-${run.game}`);
  await game.look('menu', part('start'));
  await game.click(part('start'));
  const shown = await run.play(game, run.stages);
  await game.look('summary', part('start'));
  const { scores, errors } = await game.heard();
  return { shown, errors, scores: scores.map((score) => ({ ...score, durationMs: undefined })) };
}

/** Runs in the page, for sizes that would take too long to play. */
async function generateEverySize() {
  const { generateLevel } = await window.engine;
  return Array.from({ length: 255 }, (_, place) =>
    JSON.stringify(generateLevel({ seed: 'sizes', nodes: place + 1, number: 1 + (place % 5) })),
  );
}

async function levelsOfEverySize(tab: Tab) {
  await tab.goto(serveGame(SHORT_RUNS[0]));
  return tab.evaluate(generateEverySize);
}

const inChromium = { runs: {}, levels: [] };

beforeAll(async () => {
  server = await startServer({ routes });
  const tab = await openChromium();
  try {
    for (const run of SHORT_RUNS) inChromium.runs[run.game] = await playRun(tab, 'chromium', run);
    inChromium.levels = await levelsOfEverySize(tab);
  } finally {
    await tab.close();
  }
});

afterAll(() => server?.close());

describe.each([
  ['firefox', openFirefox],
  ['webkit', openWebKit],
])('%s', (browser, open) => {
  let tab: Tab;
  beforeAll(async () => {
    tab = await open();
  });
  afterAll(() => tab?.close());

  test.each(SHORT_RUNS)('plays the same $game run as Chromium', async (run) => {
    const played = await playRun(tab, browser, run);
    expect(played.errors).toEqual([]);
    expect(played.scores).toHaveLength(run.stages);
    expect(played.scores.at(-1)).toMatchObject({ passed: true, scaled: expect.closeTo(run.grade) });
    expect(played).toEqual(inChromium.runs[run.game]);
  });

  test('generates the same level as Chromium at every size', async () => {
    const levels = await levelsOfEverySize(tab);
    expect(new Set(levels).size).toBe(255);
    expect(levels).toEqual(inChromium.levels);
  });
});
