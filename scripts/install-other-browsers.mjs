import { canInstallDebianPackages, findOnPath, installDebianPackages } from './programs.mjs';

/** Each Debian package, and the names by which its program may be on PATH. */
const PROGRAMS = {
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
};

const missing = () => Object.keys(PROGRAMS).filter((name) => !findOnPath(...PROGRAMS[name]));

if (missing().length > 0 && canInstallDebianPackages()) installDebianPackages(...missing());

if (missing().length > 0) {
  console.error(
    `The Firefox and WebKit tests need these on PATH: ${missing()
      .map((name) => PROGRAMS[name][0])
      .join(', ')}.\n` + `On Debian: sudo apt-get install ${missing().join(' ')}`,
  );
  process.exit(1);
}
