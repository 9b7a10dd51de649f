import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findOnPath } from './programs.mjs';

// The headless shell is the same engine without a window around each page, and twice as quick.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** CHROME_PATH, then PATH, then a browser that Playwright installed earlier. */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
    return chosen;
  }
  const playwrights = chromium.executablePath();
  return findOnPath(...NAMES) ?? (existsSync(playwrights) ? playwrights : undefined);
}

export function launchChromium(args = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chrome or Chromium found. `npm test` installs one.');
  // Without a graphics card, Chromium would otherwise emulate one, slowly.
  return chromium.launch({ executablePath, args: ['--disable-quic', '--disable-gpu', ...args] });
}
