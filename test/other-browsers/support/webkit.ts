import { setTimeout as sleep } from 'node:timers/promises';
import { VIEWPORT, type Tab } from './tab.js';
import { startWebKitDriver } from './webdriver.js';

const ENTER = '\uE007';
const DOUBLE_CLICK = { ms: 600, pixels: 20 };

export async function openWebKit(): Promise<Tab> {
  const { send, stop } = await startWebKitDriver();
  let session: string;
  try {
    session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    await send('POST', `${session}/window/rect`, VIEWPORT);
  } catch (error) {
    stop();
    throw error;
  }
  const perform = (type: string, actions: object[]) =>
    send('POST', `${session}/actions`, { actions: [{ id: type, type, actions }] });
  let mouse = { x: 0, y: 0 };

  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (inPage, argument = null) =>
      send('POST', `${session}/execute/sync`, {
        script: `return (${inPage})(arguments[0])`,
        args: [argument],
      }),
    async click(x, y) {
      // WebKit takes two quick clicks in one place for a double click, whose second half the game drops.
      if (Math.hypot(x - mouse.x, y - mouse.y) < DOUBLE_CLICK.pixels) await sleep(DOUBLE_CLICK.ms);
      mouse = { x, y };
      await perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]);
    },
    type: (text) =>
      perform(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
