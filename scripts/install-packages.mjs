// Installs the locked npm packages unless they are all there already.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
};

if (!Object.entries(readJson('package.json').devDependencies).every(isInstalled)) {
  console.log('Installing npm packages...');
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
