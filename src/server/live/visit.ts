import { createHash, randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { rule } from '../../live/referee';
import type { Refusal, Reply } from '../../live/replies';
import {
  type Command,
  type Creation,
  type Entry,
  readRequest,
  type Request,
} from '../../live/requests';
import { seatOf } from '../../live/room';
import { rulesNamed } from '../../live/rules-named';
import { usePass } from '../../live/seating';
import type { Allowance, Limits } from './limits';
import type { Guest, RoomHost } from './room-host';
import type { Rooms } from './rooms';

const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

export interface VisitParts {
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly messages: Allowance;
  readonly roomsMade: Allowance;
  readonly wrongCodes: Allowance;
  readonly report: (error: unknown) => void;
}

const keyOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

export function turnAway(socket: WebSocket, reason: Refusal, field?: string): void {
  socket.send(JSON.stringify({ type: 'refused', reason, field } satisfies Reply));
  socket.close(reason === 'unavailable' ? TRY_AGAIN_LATER : POLICY_VIOLATION, reason);
}

/** One connection, which enters one room. Its messages are dealt with in the order that they came. */
export class Visit {
  /** Resolves once the connection has closed, and its last message is dealt with. */
  readonly ended: Promise<void>;
  private readonly id = randomUUID();
  private turn: Promise<void> = Promise.resolve();
  private inside: { readonly host: RoomHost; readonly guest: Guest } | null = null;
  private letGo: (() => void) | null = null;
  private isAnswering = true;
  private heartbeats = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly address: string,
    private readonly parts: VisitParts,
    private readonly addressForPhones?: string,
  ) {
    socket.on(
      'message',
      (data: Buffer, isBinary) => void this.receive(isBinary ? '' : data.toString()),
    );
    socket.on('pong', () => (this.isAnswering = true));
    this.ended = new Promise((resolve) => socket.on('close', () => resolve(this.leave())));
  }

  heartbeat(): void {
    const loiters = !this.inside && ++this.heartbeats > 1;
    if (!this.isAnswering || loiters) return this.socket.terminate();
    this.isAnswering = false;
    this.socket.ping();
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private async leave(): Promise<void> {
    await this.turn;
    this.inside?.host.dismiss(this.inside.guest);
    this.letGo?.();
  }

  private tell(reply: Reply): void {
    if (this.socket.bufferedAmount > this.parts.limits.unreadBytes) return this.socket.terminate();
    const address = reply.type === 'room' ? this.addressForPhones : undefined;
    this.socket.send(JSON.stringify({ ...reply, address }));
  }

  private async receive(text: string): Promise<void> {
    if (!this.isOpen) return;
    if (!(await this.parts.messages.spend(this.id))) return turnAway(this.socket, 'tooFast');
    const request = readRequest(text);
    if (request.type === 'unreadable') return turnAway(this.socket, request.reason, request.field);
    // Out of turn, so that a slow store is not taken for a dead connection.
    if (request.type === 'ping') return this.tell({ type: 'pong' });
    this.turn = this.turn.then(async () => {
      try {
        const refusal = this.isOpen && (await this.serve(request));
        if (refusal) turnAway(this.socket, refusal);
      } catch (error) {
        // The write may have happened. The phone finds out by coming back and asking again.
        this.parts.report(error);
        turnAway(this.socket, 'unavailable');
      }
    });
  }

  /** Resolves to a refusal only if the whole connection is refused. */
  private async serve(request: Exclude<Request, { type: 'ping' }>): Promise<Refusal | null> {
    if (request.type === 'create') return this.letGo ? 'invalid' : this.create(request);
    if (request.type === 'enter') return this.letGo ? 'invalid' : this.enter(request);
    if (!this.inside) return 'invalid';
    const { host, guest } = this.inside;
    if (request.type === 'emote') {
      host.emote(guest, request.mood);
      return null;
    }
    const { id, command } = request;
    const hashed: Command =
      command.type === 'pass' ? { ...command, pass: keyOf(command.pass) } : command;
    const reason = await host.change((situation) => rule(situation, guest.key, hashed));
    this.tell(reason ? { type: 'refused', id, reason } : { type: 'done', id });
    return null;
  }

  private async create(asked: Creation): Promise<Refusal | null> {
    const rules = rulesNamed(asked.rules);
    if (!rules) return 'badRules';
    if (!(await this.parts.roomsMade.spend(this.address))) return 'tooManyRooms';
    const code = await this.parts.rooms.create(keyOf(asked.secret), rules, asked);
    return this.enter({ ...asked, type: 'enter', code });
  }

  private async enter({ code, secret, pass, peek = false }: Entry): Promise<Refusal | null> {
    const { rooms, wrongCodes, limits } = this.parts;
    const key = keyOf(secret);
    const { host, letGo } = rooms.hold(code);
    this.letGo = letGo;
    const room = (await host.kept.refresh()) && host.kept.room;
    // Somebody else's guesses never keep a player from their own seat.
    if (!room || seatOf(room, key) === null) {
      if (await wrongCodes.isSpent(this.address)) return 'tooManyGuesses';
      const claim =
        room && pass && (await host.change((situation) => usePass(situation, key, keyOf(pass))));
      const refusal = room ? claim : 'noRoom';
      if (refusal) return (await wrongCodes.spend(this.address)) ? refusal : 'tooManyGuesses';
      if (!pass && host.unseated >= limits.watchers) return 'crowded';
    }
    const guest = { key, peeks: peek, tell: (reply: Reply): void => this.tell(reply) };
    this.inside = { host, guest };
    host.admit(guest);
    return null;
  }
}
