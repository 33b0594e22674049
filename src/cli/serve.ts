import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { BadInput } from '../core/bad-input';
import { addressesForPhones, type Interfaces, isEveryInterface, urlOf } from '../server/addresses';
import { listen } from '../server/listen';
import { staticFiles } from '../server/static-files';
import { LIVE_OPTIONS, openStore, originsNamed, threadedComputer } from './live-options';
import { qrCode } from './qr-code';
import { wholeNumber } from './whole-number';

const THIS_COMPUTER = '127.0.0.1';
const LAST_PORT = 65535;

const OPTIONS = { port: { type: 'string' }, host: { type: 'string' }, ...LIVE_OPTIONS } as const;

export async function serveCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const { port, host = THIS_COMPUTER } = values;
  if (!host) throw new BadInput('--host needs a name or an address');
  const chosenPort = port === undefined ? null : wholeNumber('--port', port, 0, LAST_PORT);
  const origins = originsNamed(values.origin);

  // This file is bundled into bin/, beside dist/.
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(folder)) throw new BadInput('the app is not built: run npm run build');

  const server = createServer((_, response) => response.writeHead(503).end());
  const bound = await listen(server, host, chosenPort);
  const isOpenToAll = isEveryInterface(bound.address);
  const store = await openStore(values).catch((error: unknown) => {
    server.close();
    throw error;
  });
  const [forPhones] = isOpenToAll ? addressesForPhones(bound.address, networkInterfaces()) : [];
  const { LiveServer } = await import('../server/live/live-server');
  const live =
    store &&
    new LiveServer({
      store,
      think: threadedComputer(),
      origins,
      isBehindProxy: values['behind-proxy'],
      addressForPhones: forPhones && urlOf(forPhones, bound.port),
    });

  const sendFile = staticFiles(folder);
  server.removeAllListeners('request');
  server.on(
    'request',
    (request, response) => live?.answer(request, response) || sendFile(request, response),
  );
  if (live) server.on('upgrade', (request, stream, head) => live.upgrade(request, stream, head));
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void shutDown(server, live));
  console.log(isOpenToAll ? invitation(bound, networkInterfaces()) : whereItIs(host, bound.port));
}

async function shutDown(server: Server, live: { close(): Promise<void> } | null): Promise<void> {
  server.close();
  await live?.close();
  server.closeAllConnections();
}

function whereItIs(host: string, port: number): string {
  return `Critical Mass is at ${urlOf(host, port)}`;
}

/** What a server on every interface prints. Its own address, such as 0.0.0.0, opens nothing. */
export function invitation({ address, port }: AddressInfo, interfaces: Interfaces): string {
  const here = whereItIs(THIS_COMPUTER, port);
  const [best, ...others] = addressesForPhones(address, interfaces).map((it) => urlOf(it, port));
  if (!best) return `${here}\nThis computer is on no network, so a phone cannot reach it.`;
  return [
    here,
    `On a phone on the same network, scan this or open ${best}`,
    qrCode(best),
    ...others.map((other) => `If that does not open, try ${other}`),
    'A phone can play from there. To install or play offline, it needs HTTPS.',
  ].join('\n');
}
