import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { BadInput } from '../core/bad-input';
import { addressesForPhones, type Interfaces, isEveryInterface, urlOf } from '../server/addresses';
import { listen } from '../server/listen';
import { staticFiles } from '../server/static-files';
import { qrCode } from './qr-code';
import { wholeNumber } from './whole-number';

const THIS_COMPUTER = '127.0.0.1';
const LAST_PORT = 65535;

export async function serveCommand(args: string[]): Promise<void> {
  const options = { port: { type: 'string' }, host: { type: 'string' } } as const;
  const { port, host = THIS_COMPUTER } = parseArgs({ args, options }).values;
  if (!host) throw new BadInput('--host needs a name or an address');
  const chosenPort = port === undefined ? null : wholeNumber('--port', port, 0, LAST_PORT);

  // This file is bundled into bin/, beside dist/.
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(folder)) throw new BadInput('the app is not built: run npm run build');

  const bound = await listen(createServer(staticFiles(folder)), host, chosenPort);
  if (isEveryInterface(bound.address)) console.log(invitation(bound, networkInterfaces()));
  else console.log(whereItIs(host, bound.port));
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
