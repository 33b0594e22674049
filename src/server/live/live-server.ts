import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { HEALTH_PATH, SOCKET_PATH } from '../../live/paths';
import type { Refusal } from '../../live/replies';
import { MOST_MESSAGE_BYTES, PROTOCOL_VERSION } from '../../live/requests';
import type { RoomStore } from '../../live/room-store';
import { addressOf, Allowance, isWelcome, LIMITS, type Limits } from './limits';
import type { Think } from './room-host';
import { Rooms } from './rooms';
import { turnAway, Visit, type VisitParts } from './visit';

const GOING_AWAY = 1001;
/** A client that does not answer a close within this time is cut off. */
const CLOSING_MILLISECONDS = 1000;
const REPORT_MILLISECONDS = 5000;
const THIS_COMPUTER = /^(127\.0\.0\.1|localhost|\[::1\])(:|$)/;
/** No room has this code, so reading it only shows that the store answers. */
const NO_CODE = 'HEALTH';

export interface LiveOptions {
  readonly store: RoomStore;
  readonly think: Think;
  /** Of other sites whose pages may connect. */
  readonly origins?: readonly string[];
  readonly isBehindProxy?: boolean;
  /** On the local network, for a browser on this computer to put in its invitations. */
  readonly addressForPhones?: string;
  readonly limits?: Partial<Limits>;
}

/** The live part of the HTTP server: its sockets and its health. */
export class LiveServer {
  private readonly sockets;
  private readonly visits = new Map<Visit, WebSocket>();
  private readonly byAddress = new Map<string, number>();
  private readonly parts: VisitParts;
  private readonly heart;
  private isClosing = false;
  private reportedAt = 0;

  constructor(private readonly options: LiveOptions) {
    const limits = { ...LIMITS, ...options.limits };
    const report = (error: unknown): void => this.report(error);
    const settings = {
      noServer: true,
      maxPayload: MOST_MESSAGE_BYTES,
      closeTimeout: CLOSING_MILLISECONDS,
    };
    this.sockets = new WebSocketServer(settings);
    this.parts = {
      rooms: new Rooms({ ...options, serverId: randomUUID(), report }),
      limits,
      messages: new Allowance(limits.messages),
      roomsMade: new Allowance(limits.roomsMade),
      wrongCodes: new Allowance(limits.wrongCodes),
      report,
    };
    this.heart = setInterval(() => {
      for (const visit of this.visits.keys()) visit.heartbeat();
    }, limits.heartbeatSeconds * 1000);
  }

  /** Returns whether the request was for it. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    if (pathOf(request) !== `/${HEALTH_PATH}`) return false;
    const send = (isWell: boolean): void => {
      const health = {
        live: PROTOCOL_VERSION,
        isWell,
        connections: this.visits.size,
        rooms: this.parts.rooms.count,
      };
      const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
      response.writeHead(isWell ? 200 : 503, headers).end(JSON.stringify(health));
    };
    this.options.store.read(NO_CODE).then(
      () => send(!this.isClosing),
      () => send(false),
    );
    return true;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (pathOf(request) !== `/${SOCKET_PATH}`) return void stream.destroy();
    this.sockets.handleUpgrade(request, stream, head, (socket) => {
      // Such as a message that is too long. The socket closes itself, with the code that says so.
      socket.on('error', () => {});
      const address = addressOf(request, this.options.isBehindProxy ?? false);
      const refusal = this.refusalOf(request, address);
      if (refusal) turnAway(socket, refusal);
      else void this.receive(socket, address, request);
    });
  }

  /** Tells every phone to come back, lets the writes under way finish, and closes the store. */
  async close(): Promise<void> {
    this.isClosing = true;
    clearInterval(this.heart);
    for (const socket of this.visits.values()) socket.close(GOING_AWAY);
    await Promise.all([...this.visits.keys()].map(({ ended }) => ended));
    await this.options.store.close();
  }

  private refusalOf(request: IncomingMessage, address: string): Refusal | null {
    const { connections, connectionsPerAddress } = this.parts.limits;
    if (this.isClosing) return 'unavailable';
    if (!isWelcome(request, this.options.origins ?? [])) return 'origin';
    const isOver =
      this.visits.size >= connections ||
      (this.byAddress.get(address) ?? 0) >= connectionsPerAddress;
    return isOver ? 'tooManyConnections' : null;
  }

  private async receive(
    socket: WebSocket,
    address: string,
    { headers }: IncomingMessage,
  ): Promise<void> {
    const isHere = THIS_COMPUTER.test(headers.host ?? '');
    const visit = new Visit(
      socket,
      address,
      this.parts,
      isHere ? this.options.addressForPhones : undefined,
    );
    this.visits.set(visit, socket);
    this.count(address, 1);
    await visit.ended;
    this.visits.delete(visit);
    this.count(address, -1);
  }

  private count(address: string, change: number): void {
    const count = (this.byAddress.get(address) ?? 0) + change;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
  }

  /** A store that is down fails every room at once, and one line says as much as a thousand. */
  private report(error: unknown): void {
    if (this.isClosing || Date.now() - this.reportedAt < REPORT_MILLISECONDS) return;
    this.reportedAt = Date.now();
    console.error(`live play: ${error instanceof Error ? error.message : String(error)}`);
  }
}

function pathOf({ url = '' }: IncomingMessage): string {
  return url.split('?')[0];
}
