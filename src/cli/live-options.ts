import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import envPaths from 'env-paths';
import { BadInput, quote } from '../core/bad-input';
import type { RoomStore } from '../live/room-store';
import type { Cell } from '../rules/grid';
import type { Think } from '../server/live/room-host';

export const LIVE_OPTIONS = {
  data: { type: 'string' },
  nats: { type: 'string' },
  origin: { type: 'string', multiple: true },
  'behind-proxy': { type: 'boolean' },
} as const;

function urlNamed(flag: string, text: string, protocols: readonly string[]): URL {
  const url = URL.parse(text);
  if (url?.host && protocols.includes(url.protocol)) return url;
  throw new BadInput(`${flag} needs an address that starts with ${protocols.join('// or ')}//`);
}

export function originsNamed(texts: readonly string[] = []): string[] {
  return texts.map((text) => urlNamed('--origin', text, ['https:', 'http:']).origin);
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if ('code' in error && error.code === 'LEVEL_LOCKED') return 'another server is using it';
  return error.cause && error.name !== 'ConnectionError' ? causeOf(error.cause) : error.message;
}

/**
 * Rejects with BadInput if a store that was asked for will not open. If the usual one will not, as
 * when a second server starts, it says so and resolves to null, since the app needs none.
 */
export async function openStore({
  data,
  nats,
}: {
  data?: string;
  nats?: string;
}): Promise<RoomStore | null> {
  if (data !== undefined && nats !== undefined)
    throw new BadInput('use --data or --nats, not both');
  if (data === '') throw new BadInput('--data needs a folder');
  if (nats !== undefined) {
    const urls = nats.split(',').map((text) => urlNamed('--nats', text.trim(), ['nats:', 'tls:']));
    const { openNatsStore } = await import('../server/live/nats-store');
    return openNatsStore(urls).catch((error: unknown) => {
      throw new BadInput(`cannot use NATS at ${urls[0].host}: ${causeOf(error)}`);
    });
  }
  const folder = join(data ?? envPaths('critical-mass', { suffix: '' }).data, 'rooms');
  try {
    const { openEmbeddedStore } = await import('../server/live/embedded-store');
    return await openEmbeddedStore(folder);
  } catch (error) {
    const fault = `cannot keep rooms in ${data === undefined ? folder : quote(data)}: ${causeOf(error)}`;
    if (data !== undefined) throw new BadInput(fault);
    console.error(`Live play is off: ${fault}. Name another folder with --data.`);
    return null;
  }
}

/** The computer thinks in a thread of its own, one move at a time, so that no room waits for it. */
export function threadedComputer(): Think {
  let worker: Worker | null = null;
  let turn: Promise<unknown> = Promise.resolve();
  return (position, level) => {
    const answer = turn.then(async () => {
      // This file is bundled into bin/, beside the thread's.
      worker ??= new Worker(new URL(/* @vite-ignore */ './computer-thread.js', import.meta.url));
      worker.postMessage({ position, level });
      const [cell] = await once(worker, 'message');
      worker.unref();
      return cell as Cell;
    });
    turn = answer.catch(() => (worker = null));
    return answer;
  };
}
