import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit's WebDriver server on a virtual screen, since WebKitGTK has no headless mode. */
export async function startWebKitDriver() {
  const port = await freePort();
  // In a process group of its own, so that the screen, the driver and the browser end together.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const stop = () => driver.exitCode === null && process.kill(-driver.pid);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send('GET', '/status'), { timeout: 60_000 });
  } catch (cause) {
    stop();
    throw new Error('`xvfb-run WebKitWebDriver` did not start.', { cause });
  }
  return { send, stop };
}
