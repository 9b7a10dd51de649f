import { execFile } from 'node:child_process';

/** Without what `npm run` and git hooks export, which would point a command back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|GIT_|NODE_(ENV|PATH)$)/.test(name),
  ),
);

/** Resolves with a command's output, or rejects with all that it printed. */
export const run = (cwd: string, program: string, ...args: string[]) =>
  new Promise<string>((resolve, reject) => {
    execFile(program, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    );
  });
