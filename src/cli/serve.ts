import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { BadInput } from '../core/bad-input';
import { wholeNumber } from './whole-number';

/** Saves belong to an address, so the port stays the same from run to run where it can. */
const USUAL_PORT = 4173;
const ANY_FREE_PORT = 0;
const LAST_PORT = 65535;

export async function serveCommand(args: string[]): Promise<void> {
  const options = { port: { type: 'string' }, host: { type: 'string' } } as const;
  const { port, host = '127.0.0.1' } = parseArgs({ args, options }).values;
  if (!host) throw new BadInput('--host needs a name or an address');
  const chosenPort = port === undefined ? null : wholeNumber('--port', port, 0, LAST_PORT);

  // This file is bundled into bin/, beside dist/.
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(folder)) throw new BadInput('the app is not built: run npm run build');
  // `dev` looks at the disk for each request, so a rebuild is served without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));

  if (!(await listen(server, chosenPort ?? USUAL_PORT, host))) {
    if (chosenPort !== null) throw new BadInput(`port ${chosenPort} is in use`);
    await listen(server, ANY_FREE_PORT, host);
  }
  const shownHost = host.includes(':') ? `[${host}]` : host;
  console.log(`Critical Mass is at http://${shownHost}:${(server.address() as AddressInfo).port}/`);
}

/** False if the port is taken. */
async function listen(server: Server, port: number, host: string): Promise<boolean> {
  try {
    await once(server.listen(port, host), 'listening');
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return false;
    throw new BadInput(`cannot serve on ${host}: ${message}`);
  }
}
