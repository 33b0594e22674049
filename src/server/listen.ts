import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BadInput } from '../core/bad-input';

/** Saves belong to an address, so the port stays the same from run to run where it can. */
const USUAL_PORT = 4173;
const ANY_FREE_PORT = 0;

/** With no port chosen, takes the usual one or else a free one. Rejects with BadInput. */
export async function listen(
  server: Server,
  host: string,
  chosenPort: number | null,
): Promise<AddressInfo> {
  if (!(await tryPort(server, host, chosenPort ?? USUAL_PORT))) {
    if (chosenPort !== null) throw new BadInput(`port ${chosenPort} is in use`);
    await tryPort(server, host, ANY_FREE_PORT);
  }
  return server.address() as AddressInfo;
}

/** False if the port is taken. */
async function tryPort(server: Server, host: string, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, host), 'listening');
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return false;
    throw new BadInput(`cannot serve on ${host}: ${message}`);
  }
}
