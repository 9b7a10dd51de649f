import { launch } from 'puppeteer-core';
import { findOnPath } from '../../../scripts/programs.mjs';
import { tabOf, VIEWPORT } from './tab.js';

export async function openFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findOnPath('firefox-esr', 'firefox'),
    defaultViewport: VIEWPORT,
    timeout: 120_000,
  });
  return tabOf(browser, await browser.newPage());
}
