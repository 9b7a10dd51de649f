/** The little that the tests ask of a browser, so that one player can drive all three. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. Its argument and result are JSON. */
  evaluate(inPage: (argument) => unknown, argument?: unknown): Promise<unknown>;
  /** Clicks with the mouse at a point in the viewport. */
  click(x: number, y: number): Promise<unknown>;
  /** Types on the keyboard. A line feed is the Enter key. */
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export const VIEWPORT = { width: 800, height: 800 };

/** Playwright's and Puppeteer's pages agree on all of this. */
export const tabOf = (browser, page): Tab => ({
  goto: (url) => page.goto(url),
  evaluate: (inPage, argument) => page.evaluate(inPage, argument),
  click: (x, y) => page.mouse.click(x, y),
  type: (text) => page.keyboard.type(text),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});
