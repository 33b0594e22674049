import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_ATTEMPTS = 50;

function findMiniBrowser() {
  const folders = readdirSync('/usr/lib').flatMap((arch) =>
    ['4.1', '4.0'].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}`),
  );
  return folders.map((folder) => `${folder}/MiniBrowser`).find((path) => existsSync(path));
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK through its own WebDriver, of which a handful of commands is all that is needed. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
  });
  process.on('exit', () => driver.kill());
  driver.unref();

  async function command(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      ...(body && { body: JSON.stringify(body) }),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  for (let attempt = 1; !(await command('GET', '/status').catch(() => null)); attempt++) {
    if (attempt === START_ATTEMPTS) throw new Error('WebKit’s driver did not start');
    await sleep(100);
  }
  const options = {
    'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
  };
  const { sessionId, capabilities } = await command('POST', '/session', {
    capabilities: { alwaysMatch: options },
  });
  const post = (path, body) => command('POST', `/session/${sessionId}${path}`, body);
  await post('/window/rect', { width: 430, height: 900 });

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh', {}),
    evaluate: (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () =>
      Buffer.from(await command('GET', `/session/${sessionId}/screenshot`), 'base64'),
    close: () => command('DELETE', `/session/${sessionId}`),
  };
}
