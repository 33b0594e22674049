import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Those for an address leave room for several classrooms behind one router. Durations are in seconds. */
export const LIMITS = {
  connections: 10_000,
  connectionsPerAddress: 300,
  /** For one room, on one server. Its players are always let in. */
  watchers: 200,
  messages: { points: 100, duration: 10 },
  roomsMade: { points: 300, duration: 3600 },
  wrongCodes: { points: 200, duration: 600 },
  /** What may wait to be sent to a client before it is dropped for not reading. */
  unreadBytes: 256 * 1024,
  /** A client that has entered no room by one heartbeat, or answers none, is dropped at the next. */
  heartbeatSeconds: 10,
};

export type Limits = typeof LIMITS;

/** So many of something in so many seconds, counted for each key apart. */
export class Allowance {
  private readonly counts: RateLimiterMemory;

  constructor(private readonly limit: Limits['messages']) {
    this.counts = new RateLimiterMemory(limit);
  }

  /** Resolves to false if there was none left. */
  spend(key: string): Promise<boolean> {
    return this.counts.consume(key).then(
      () => true,
      () => false,
    );
  }

  async isSpent(key: string): Promise<boolean> {
    return ((await this.counts.get(key))?.consumedPoints ?? 0) >= this.limit.points;
  }
}

/** Whom limits are counted against. One home has a whole IPv6 network, so that counts as one. */
export function addressOf({ socket, headers }: IncomingMessage, isBehindProxy: boolean): string {
  // Only the last entry was written by our own proxy.
  const forwarded = isBehindProxy
    ? String(headers['x-forwarded-for']).split(',').at(-1)?.trim()
    : undefined;
  const text = [forwarded, socket.remoteAddress].find((it) => it && ipaddr.isValid(it));
  if (!text) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** A page may connect from this server's own address, or from one of `origins`. A program sends none. */
export function isWelcome(
  { headers: { origin, host } }: IncomingMessage,
  origins: readonly string[],
): boolean {
  return origin === undefined || origins.includes(origin) || URL.parse(origin)?.host === host;
}
