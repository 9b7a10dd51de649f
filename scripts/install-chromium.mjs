import { execSync } from 'node:child_process';
import { findChromium } from './find-chromium.mjs';
import { canInstallDebianPackages, installDebianPackages } from './programs.mjs';

if (!findChromium()) {
  console.log('No Chrome or Chromium in CHROME_PATH or on PATH.');
  if (canInstallDebianPackages()) {
    installDebianPackages('chromium-headless-shell', 'fonts-liberation');
  } else {
    console.log("Installing Playwright's Chromium...");
    execSync('npx playwright-core install chromium', { stdio: 'inherit' });
  }
}

const found = findChromium();
if (!found) throw new Error('Chromium could not be installed. Set CHROME_PATH to a browser.');
console.log(`Browser tests use ${found}`);
