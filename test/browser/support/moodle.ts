import { text } from 'node:stream/consumers';
import { installMoodleApi } from './moodle-api.js';
import { unpack } from './scorm-lms.js';

const STATUS = 'cmi.core.lesson_status';
const GRADE = 'cmi.core.score.raw';
let courses = 0;

/** Runs in the player page. */
function launch({ install, loaded, commitUrl, launchFile, frame, apiDelayMs, initialises }) {
  const addApi = () => new Function(`return ${install}`)()(loaded, commitUrl);
  if (apiDelayMs) setTimeout(addApi, apiDelayMs);
  else if (apiDelayMs !== null) addApi();
  if (initialises) window.API.LMSInitialize('');
  const iframe = Object.assign(document.createElement('iframe'), frame, { src: launchFile });
  iframe.style.border = '0';
  document.body.append(iframe);
}

/**
 * A stand-in for Moodle with one SCORM activity and one student, in one browser profile. `fault` is
 * what the server does with commits: `refuse` answers 503, `drop` answers 200 and stores nothing,
 * and `unreachable` cuts every request for the activity while the browser believes it is online.
 */
export async function moodleWith(site, zip, pageOptions = {}) {
  const folder = `moodle-${++courses}`;
  const moodle = { fault: null, student: 'student1', data: {}, history: [], commits: 0 };
  const isCut = (response) => moodle.fault === 'unreachable' && response.destroy();
  const launchFile = unpack(site, folder, zip, isCut);

  const commitUrl = site.serve(`/${folder}/datamodel`, async (request, response) => {
    const changes = JSON.parse(await text(request).catch(() => '{}'));
    moodle.commits++;
    if (isCut(response)) return;
    if (!moodle.fault) {
      Object.assign(moodle.data, changes);
      moodle.history.push(moodle.result());
    }
    response.writeHead(moodle.fault === 'refuse' ? 503 : 200).end();
  });

  let launchOptions;
  const playerUrl = site.serve(`/${folder}/player.html`, (_, response) => {
    const isOver = ['passed', 'failed', 'completed'].includes(moodle.data[STATUS]);
    const loaded = {
      [STATUS]: 'not attempted',
      ...moodle.data,
      'cmi.core.exit': '',
      'cmi.core.student_id': moodle.student,
      'cmi.core.lesson_mode': isOver ? 'review' : 'normal',
      'cmi.core.credit': isOver ? 'no-credit' : 'credit',
    };
    const settings = {
      install: String(installMoodleApi),
      loaded,
      commitUrl,
      launchFile,
      frame: { name: 'sco', width: 714, height: 666 },
      ...launchOptions,
    };
    const json = JSON.stringify(settings).replaceAll('<', '\\u003c');
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(
      `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin: 0"><script>(${launch})(${json})</script>`,
    );
  });

  const context = (await site.newPage(pageOptions)).context();

  return Object.assign(moodle, {
    context,
    result: () => [moodle.data[STATUS], moodle.data[GRADE]],
    interactionIds: () =>
      Object.keys(moodle.data)
        .filter((element) => /interactions\.\d+\.id/.test(element))
        .sort((one, other) => one.split('.')[2] - other.split('.')[2])
        .map((element) => moodle.data[element]),

    /** Opens the activity in a new tab. */
    async open(options = {}) {
      launchOptions = options;
      const page = await context.newPage();
      await page.goto(playerUrl);
      const frame = page.frameLocator('iframe');
      await frame.locator('[part~="start"]').waitFor();
      return {
        page,
        game: frame.locator('logic-tree-game, trie-memory-game'),
        notice: frame.locator('[role="alert"]'),
        calls: () => page.evaluate(() => window.calls),
        /** The page's last requests have been answered by the time that this resolves. */
        async leave() {
          await page
            .frame('sco')
            .evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide')));
          await page.close();
        },
      };
    },
  });
}
