import { expect, test } from 'vitest';
import { solve } from '../../src/entries/engine.js';
import { gate, levelOf, part, scoreOf, start } from './support/players.js';
import { coursePage, useSite } from './support/site.js';

const site = useSite();
const PHONE = { width: 344, height: 720, hasTouch: true, isMobile: true };
const MORE_PAGE = '<p>More of the page</p>'.repeat(60);

async function open(attributes, options = PHONE) {
  const page = await site.open(
    `<logic-tree-game seed="board" tutorial="off" ${attributes}></logic-tree-game>${MORE_PAGE}`,
    options,
  );
  const game = page.locator('logic-tree-game');
  await start(game);
  return { page, game, box: game.locator('.board-box').first() };
}

const overflow = (box) =>
  box.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
const movesOf = async (game) => parseInt(await game.locator('#tally').textContent());

async function swipe(page, from, [across, down]) {
  const client = await page.context().newCDPSession(page);
  const touch = (type, step) =>
    client.send('Input.dispatchTouchEvent', {
      type,
      touchPoints:
        type === 'touchEnd'
          ? []
          : [{ x: from.x + (across * step) / 10, y: from.y + (down * step) / 10 }],
    });
  await touch('touchStart', 0);
  for (let step = 1; step <= 10; step++) await touch('touchMove', step);
  await touch('touchEnd');
}

test.each([
  ['generated', 'nodes="13"'],
  ['a chain', `levels="1${' and? 0'.repeat(13)}"`],
])('13 gates fit whole in 344 px, large enough to tap: %s', async (_, attributes) => {
  const { game, box } = await open(attributes);
  expect(await overflow(box)).toEqual([0, 0]);
  for (const one of await part(game, 'gate').all()) {
    const { x, width } = await one.boundingBox();
    expect([x > 0, x + width < 344, width > 32]).toEqual([true, true, true]);
  }
});

test('a tap just beside a gate hits it, and one far from all gates does nothing', async () => {
  const { page, game, box } = await open('levels="(0 and? 0) and (0 and? 0)"');
  const { x, y, height } = await gate(game, 1).boundingBox();
  await page.touchscreen.tap(x - 12, y + height / 2);
  await expect.poll(() => gate(game, 1).getAttribute('aria-label')).toMatch(/^Gate 2: OR/);
  const corner = await box.boundingBox();
  await page.touchscreen.tap(corner.x + 10, corner.y + 10);
  expect(await movesOf(game)).toBe(1);
});

test('the gates stay where they are when a message replaces a long briefing', async () => {
  const { game } = await open('nodes="9"');
  const before = await gate(game, 0).boundingBox();
  await part(game, 'pin').tap();
  expect(await gate(game, 0).boundingBox()).toEqual(before);
});

test('a level of 63 gates is won by touch', async () => {
  const { game } = await open('nodes="63"');
  for (const { node } of solve(await levelOf(game)).moves) await gate(game, node).tap();
  await part(game, 'next').waitFor();
  expect(await scoreOf(game)).toMatchObject({ moves: 7, par: 7 });
});

test('a swipe that starts on a gate scrolls a large board, or else the page, and makes no move', async () => {
  const large = await open('nodes="63"');
  const before = await large.box.evaluate((it) => it.scrollLeft);
  const top = await gate(large.game, 0).boundingBox();
  await swipe(large.page, { x: top.x + 20, y: top.y + 20 }, [-120, 0]);
  await expect.poll(() => large.box.evaluate((it) => it.scrollLeft)).toBeGreaterThan(before + 50);
  expect(await movesOf(large.game)).toBe(0);

  const small = await open('levels="0 and? 0"');
  const only = await gate(small.game, 0).boundingBox();
  await swipe(small.page, { x: only.x + 30, y: only.y + 30 }, [0, -150]);
  await expect.poll(() => small.page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await movesOf(small.game)).toBe(0);
});

test('the wheel scrolls a large board and then the page, and only the buttons zoom', async () => {
  const { page, game, box } = await open('nodes="63"', { width: 784, height: 700 });
  const gateWidth = async () => (await gate(game, 0).boundingBox()).width;
  const opening = await gateWidth();
  await box.hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => box.evaluate((it) => it.scrollTop)).toBe(40);
  await expect
    .poll(() => page.mouse.wheel(0, 100).then(() => page.evaluate(() => scrollY)), {
      interval: 600,
    })
    .toBeGreaterThan(0);
  expect(await gateWidth()).toBeCloseTo(opening);

  await game.getByRole('button', { name: 'Zoom in' }).click();
  expect(await gateWidth()).toBeCloseTo(opening * 1.4, 0);
  await game.getByRole('button', { name: 'Fit to view' }).click();
  expect(await overflow(box)).toEqual([0, 0]);
});

test('a game that starts inside closed details is laid out properly when opened', async () => {
  const page = await site.newPage(PHONE);
  await page.goto(
    site.serve(
      '/details.html',
      coursePage(
        '<details><summary>Play</summary><logic-tree-game nodes="9" tutorial="off"></logic-tree-game></details>',
      ),
    ),
  );
  await page.waitForFunction(() => window.gameEvents.length > 0);
  const game = page.locator('logic-tree-game');
  await part(game, 'start').dispatchEvent('click');
  await page.getByText('Play', { exact: true }).tap();
  for (const { node } of solve(await levelOf(game)).moves) {
    const { x, y, width, height } = await gate(game, node).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await expect.poll(() => scoreOf(game)).toMatchObject({ stageScaled: 1 });
});

test('a move on 255 gates changes only its path to the top', async () => {
  const { game } = await open('nodes="255"', {});
  const [{ node }] = solve(await levelOf(game)).moves;
  const changed = await game.evaluate(async ({ shadowRoot }, index) => {
    const touched = new Set();
    new MutationObserver((records) =>
      records.forEach(({ target }) =>
        touched.add((target.closest ? target : target.parentNode).closest('.gate, .wires > g')),
      ),
    ).observe(shadowRoot.querySelector('.circuit'), {
      subtree: true,
      attributes: true,
      childList: true,
      characterData: true,
    });
    shadowRoot
      .querySelector(`[data-node="${index}"]`)
      .dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    return touched.size;
  }, node);
  expect(changed).toBeGreaterThan(1);
  expect(changed).toBeLessThanOrEqual(20);
});
