import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { run } from './run.js';

const CHECKOUT = fileURLToPath(new URL('../../../', import.meta.url));

/** Each takes an empty folder, and gives what a user would write after `npm install`. */
export const SOURCES = {
  async 'npm pack'(folder: string) {
    await run(CHECKOUT, 'npm', 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },

  /** A new repository of the working tree, so that changes are tested before they are committed. */
  async 'a git URL'(folder: string) {
    const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    for (const file of (await run(CHECKOUT, 'git', ...listing)).split('\0')) {
      if (file && existsSync(join(CHECKOUT, file)))
        cpSync(join(CHECKOUT, file), join(folder, file));
    }
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
    await run(folder, 'git', 'init');
    await run(folder, 'git', 'add', '--all');
    await run(folder, 'git', ...author, 'commit', '--no-gpg-sign', '--quiet', '--message=Test');
    return `git+${pathToFileURL(folder)}`;
  },
};

/** Makes a project in `scratch` from test/package/consumer/, installs the package, and returns it. */
export async function installFrom(source: keyof typeof SOURCES, scratch: string) {
  const [origin, project] = [join(scratch, 'origin'), join(scratch, 'project')];
  mkdirSync(origin);
  cpSync(new URL('../consumer/', import.meta.url), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  const wanted = await SOURCES[source](origin);
  await run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', wanted);
  // In the folder above, so that the project's own shows what the package brought.
  mkdirSync(join(scratch, 'node_modules', '@types'), { recursive: true });
  for (const name of ['preact', '@types/react']) {
    symlinkSync(
      join(CHECKOUT, 'node_modules', name),
      join(scratch, 'node_modules', name),
      'junction',
    );
  }
  return project;
}
