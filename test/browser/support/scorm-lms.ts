import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { contentType } from '../../../scripts/static-server.mjs';

const SCORM_AGAIN = createRequire(import.meta.url).resolve('scorm-again/scorm12');

/** Runs in the LMS's page: starts scorm-again on a student's record, and watches every call. */
function startRuntime({ record, launchFile }) {
  const runtime = new window.Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON(record);
  const lms = (window.lms = { calls: [], errors: [], refused: null, committed: record });
  window.API = {};
  for (const name of ['Initialize', 'GetValue', 'SetValue', 'Commit', 'Finish']) {
    window.API[`LMS${name}`] = (...values) => {
      lms.calls.push([name, ...values]);
      if (name === lms.refused) return 'false';
      const answer = runtime[`LMS${name}`](...values);
      const error = String(runtime.LMSGetLastError());
      if (error !== '0') lms.errors.push([name, ...values, error]);
      // scorm-again doesn't hold SCORM 1.2's limits on length.
      const limit = values[0] === 'cmi.suspend_data' ? 4096 : 255;
      if (values[1]?.length > limit) lms.errors.push([name, values[0], 'too long']);
      if (name === 'Commit') lms.committed = JSON.parse(JSON.stringify(runtime.cmi));
      return answer;
    };
  }
  const frame = Object.assign(document.createElement('iframe'), { width: 714, height: 666 });
  document.body.append(Object.assign(frame, { name: 'sco', src: launchFile }));
}

/** What an LMS gives the next visit from what the last one committed. */
const resumed = ({ core, suspend_data, interactions }, mode) => ({
  suspend_data,
  interactions,
  core: { lesson_status: core.lesson_status, score: core.score, ...mode },
});

/** Unpacks a zip on the site, as an LMS would, and gives its launch file. `isCut` may end a request. */
export function unpack(site, folder, zip, isCut = () => false) {
  const files = unzipSync(zip);
  for (const [name, bytes] of Object.entries(files)) {
    site.serve(`/${folder}/${name}`, (_, response) => {
      if (!isCut(response))
        response.writeHead(200, { 'content-type': contentType(name) }).end(bytes);
    });
  }
  const manifest = new TextDecoder().decode(files['imsmanifest.xml']);
  return `/${folder}/${/<resource [^>]*href="([^"]+)"/.exec(manifest)[1]}`;
}

/** Installs a zip in scorm-again, and gives a function that launches it. */
export function installPackage(site, folder, zip) {
  const launchFile = unpack(site, folder, zip);
  site.serve('/scorm12.js', readFileSync(SCORM_AGAIN));

  /** `after` is the record of the student's last visit, and `page` a tab to use again. */
  return async function launch({ after, mode, page: usedPage } = {}) {
    const page = usedPage ?? (await site.open('', { head: '<script src="/scorm12.js"></script>' }));
    if (usedPage) await page.reload();
    const requests = [];
    page.on('request', (request) => requests.push(new URL(request.url()).href));
    const record = after ? resumed(after, mode) : { core: { ...mode } };
    await page.evaluate(startRuntime, { record, launchFile });
    await page.frameLocator('iframe').locator('[part~="start"]').waitFor();
    const frame = page.frame('sco');
    const lms = () => page.evaluate(() => window.lms);
    return {
      page,
      frame,
      lms,
      refuse: (name) => page.evaluate((refused) => (window.lms.refused = refused), name),
      requestsOutside: () => requests.filter((url) => !url.startsWith(`${site.origin}/${folder}/`)),
      async leave() {
        await frame.goto('about:blank');
        return lms();
      },
    };
  };
}
