import { launchChromium } from '../../../scripts/find-chromium.mjs';
import { tabOf, VIEWPORT } from './tab.js';

export async function openChromium() {
  const browser = await launchChromium();
  return tabOf(browser, await browser.newPage({ viewport: VIEWPORT }));
}
