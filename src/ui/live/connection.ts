import ReconnectingSocket from 'partysocket/ws';
import { HEALTH_PATH, SOCKET_PATH } from '../../live/paths';
import type { Creation, Entry } from '../../live/requests';
import { isFinal, Session, type UnconfirmedMove } from '../../live/session';

const NAMED_SOCKET: string = import.meta.env.LIVE_SOCKET;
const RETRY = {
  minReconnectionDelay: 400,
  maxReconnectionDelay: 4000,
  connectionTimeout: 6000,
  maxEnqueuedMessages: 0,
};
/** A connection that a tunnel has cut may look open for minutes. One that misses a ping is replaced. */
const PING_MILLISECONDS = 5000;
const SECRET_BYTES = 16;

export interface Connection {
  readonly session: Session;
  readonly close: () => void;
}

export type ServerState = 'found' | 'none' | 'unreachable';

export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The same build may lie on a static host or on the game's own server, so it has to ask. */
export async function findServer(): Promise<ServerState> {
  if (NAMED_SOCKET) return 'found';
  const response = await fetch(HEALTH_PATH, { cache: 'no-store' }).catch(() => null);
  if (!response) return 'unreachable';
  const health: unknown = await response.json().catch(() => null);
  if (health instanceof Object && 'live' in health) return 'found';
  return response.status >= 500 ? 'unreachable' : 'none';
}

/** Stays connected until it is closed, or refused for good. */
export function connect(
  opening: Creation | Entry,
  move: UnconfirmedMove | null = null,
): Connection {
  const address = NAMED_SOCKET || new URL(SOCKET_PATH, location.href).href.replace(/^http/, 'ws');
  const socket = new ReconnectingSocket(address, null, RETRY);
  const session = new Session(opening, (text) => socket.send(text), move);
  let isAnswering = true;

  function reconnect(): void {
    session.closed();
    isAnswering = true;
    socket.reconnect();
  }
  function ping(): void {
    if (socket.readyState !== socket.OPEN) return;
    if (!isAnswering) return reconnect();
    isAnswering = false;
    session.send({ type: 'ping' });
  }
  function onReturn(): void {
    if (document.hidden) return;
    if (socket.readyState !== socket.OPEN) return reconnect();
    isAnswering = true;
    ping();
  }
  const pinger = setInterval(ping, PING_MILLISECONDS);
  const listening = new AbortController();
  function close(): void {
    clearInterval(pinger);
    listening.abort();
    socket.close();
  }

  addEventListener('online', reconnect, listening);
  addEventListener('offline', reconnect, listening);
  document.addEventListener('visibilitychange', onReturn, listening);
  socket.addEventListener('open', () => {
    isAnswering = true;
    session.opened();
  });
  socket.addEventListener('close', () => session.closed());
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    isAnswering = true;
    session.hear(data);
    if (isFinal(session.view.get().refusal)) close();
  });
  return { session, close };
}
