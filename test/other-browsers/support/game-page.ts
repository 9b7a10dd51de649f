import { mkdir, writeFile } from 'node:fs/promises';
import { vi } from 'vitest';
import type { Tab } from './tab.js';

/** Comes before the games' script, and keeps what a host would hear. */
export const RECORDER = `<script>
  window.heard = { scores: [], errors: [] };
  addEventListener('game-score', ({ detail }) => heard.scores.push(detail));
  addEventListener('game-error', ({ detail }) => heard.errors.push(detail.message));
  addEventListener('error', ({ message }) => heard.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => heard.errors.push(String(reason)));
</script>`;

/** Runs in the page: ends the brief animations, and finds the middle of a control. */
function aimAt(selector: string) {
  const root = document.querySelector('#game').shadowRoot;
  const control = root.querySelector(selector);
  if (!control) return null;
  for (const animation of root.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < 5000) animation.finish();
  }
  control.scrollIntoView({ block: 'center', inline: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

async function threeFrames() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

export const part = (name: string) => `[part~="${name}"]`;

/** The element `#game` on the page in `tab`. Screenshots go to `<screenshots>-<screen>.png`. */
export function gamePage(tab: Tab, screenshots: string) {
  const waitFor = (selector: string) =>
    vi.waitFor(
      async () => {
        const point = await tab.evaluate(aimAt, selector);
        if (!point) throw new Error(`The game shows no ${selector}.`);
        return point;
      },
      { timeout: 20_000 },
    );

  return {
    waitFor,
    type: tab.type,

    async click(selector: string) {
      const { x, y } = await waitFor(selector);
      await tab.click(x, y);
    },

    property: (name: string) => tab.evaluate((key) => document.querySelector('#game')[key], name),

    texts: (selector: string) =>
      tab.evaluate(
        (wanted) =>
          [...document.querySelector('#game').shadowRoot.querySelectorAll(wanted)].map(
            (found) => found.textContent,
          ),
        selector,
      ),

    heard: () => tab.evaluate(() => window.heard),

    /** Waits for the screen that has `selector`, and leaves a picture of it to look at. */
    async look(screen: string, selector: string) {
      await waitFor(selector);
      // WebKit's screenshot is of the last frame that it happened to paint.
      await tab.evaluate(threeFrames);
      await mkdir('screenshots', { recursive: true });
      await writeFile(`screenshots/${screenshots}-${screen}.png`, await tab.screenshot());
    },
  };
}
