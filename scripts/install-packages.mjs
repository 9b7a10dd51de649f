// Installs the locked npm packages of a folder, by default this one, unless they are all there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

process.chdir(process.argv[2] ?? '.');

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
};

if (!Object.entries(readJson('package.json').devDependencies).every(isInstalled)) {
  console.log('Installing npm packages...');
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
