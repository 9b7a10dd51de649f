// Makes the picture of the builder in docs/moodle.md. Run `npm run build` first.
import { fileURLToPath } from 'node:url';
import { launchChromium } from './find-chromium.mjs';

const BUILDER = new URL('../dist/builder.html', import.meta.url);
const PICTURE = new URL('../docs/images/builder.png', import.meta.url);

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 930 }, locale: 'en' });
  await page.goto(BUILDER.href);
  await page.getByRole('button', { name: 'Try an example' }).click();
  // With a seed, the picture is the same each time.
  await page.getByLabel('The same for the whole class').check();
  await page.getByLabel('Class code').fill('plants');
  await page.locator('[seed="plants"] [part~="start"]').click();
  await page.locator('[part~="word"]').first().waitFor();
  await page.evaluate(() => window.scrollTo(0, 0));
  await page.screenshot({ path: fileURLToPath(PICTURE), animations: 'disabled' });
} finally {
  await browser.close();
}
