import { readFile } from 'node:fs/promises';

export const BUILDER_URL = new URL('../../../dist/builder.html', import.meta.url).href;

/** Opens the builder from file://, as a teacher does who was sent it. */
export async function openBuilder(site, options = {}) {
  const page = await site.newPage({ locale: 'en', ...options });
  await page.goto(BUILDER_URL);
  return page;
}

/** Picks the game, format or other radio button whose name starts with `name`. */
export const choose = (page, name) =>
  page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();

export const field = (page, label) => page.getByLabel(label, { exact: true });

/** Fills in text fields, given by their labels. */
export async function fillIn(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

/** Presses a download button, and gives the file as Playwright takes one for uploading. */
export async function download(page, button) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  const buffer = await readFile(await file.path());
  return { name: file.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

export async function dropFile(page, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      transfer.items.add(new File([bytes], fileName));
      return transfer;
    },
    [name, buffer.toString('base64')],
  );
  for (const type of ['dragenter', 'dragover', 'drop']) {
    await page.dispatchEvent('header', type, { dataTransfer });
  }
}

/** The addresses of the requests that a page and its frames make from now on. */
export function recordRequests(page) {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  return requests;
}
