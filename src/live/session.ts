import { createStore, patch, type Watchable } from '../core/store';
import type { Seat } from '../rules/position';
import { readReply, type Refusal, type RoomNews } from './replies';
import type { Command, Creation, Emote, Entry, Request } from './requests';

/** These pass, so the connection is tried again. After any other refusal that would be in vain. */
const PASSING: readonly Refusal[] = ['unavailable', 'tooFast', 'tooManyConnections', 'crowded'];

export interface UnconfirmedMove {
  readonly step: number;
  readonly cell: string;
}

export interface SessionView {
  /** The latest, which may be out of date while `isConnected` is false. */
  readonly news: RoomNews | null;
  readonly isConnected: boolean;
  /** Why the server last turned the connection away. */
  readonly refusal: Refusal | null;
  /** It is sent again on each new connection, until the server has ruled on it. */
  readonly move: UnconfirmedMove | null;
  readonly emote: { readonly seat: Seat; readonly mood: Emote } | null;
}

/** `cutOff`: it may or may not have happened, and the next news will tell. */
export type Answer = 'done' | 'cutOff' | Refusal;

export function isFinal(refusal: Refusal | null): boolean {
  return refusal !== null && !PASSING.includes(refusal);
}

/** A phone's end of the protocol, over any number of connections in turn. It knows no socket or timer. */
export class Session {
  private readonly state;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private lastId = 0;

  constructor(
    private readonly opening: Creation | Entry,
    private readonly transmit: (text: string) => void,
    move: UnconfirmedMove | null = null,
  ) {
    this.state = createStore<SessionView>({
      news: null,
      isConnected: false,
      refusal: null,
      move,
      emote: null,
    });
  }

  get view(): Watchable<SessionView> {
    return this.state;
  }

  opened(): void {
    this.send(this.opening);
  }

  closed(): void {
    patch(this.state, { isConnected: false });
    for (const answer of this.waiting.values()) answer('cutOff');
    this.waiting.clear();
  }

  hear(text: string): void {
    const reply = readReply(text);
    if (reply?.type === 'room') this.takeIn(reply);
    else if (reply?.type === 'emote') patch(this.state, { emote: reply });
    else if (reply?.type === 'done') this.settle(reply.id, 'done');
    else if (reply?.type === 'refused' && reply.id !== undefined)
      this.settle(reply.id, reply.reason);
    else if (reply?.type === 'refused')
      patch(this.state, { refusal: reply.reason, isConnected: false });
  }

  ask(command: Command): Promise<Answer> {
    if (!this.state.get().isConnected) return Promise.resolve('cutOff');
    const id = ++this.lastId;
    this.send({ type: 'ask', id, command });
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** For the position that the latest news shows. It waits if there is no connection. */
  play(cell: string): void {
    const { news, move } = this.state.get();
    if (!news || move) return;
    patch(this.state, { move: { step: news.room.step, cell } });
    void this.sendMove();
  }

  send(request: Request): void {
    this.transmit(JSON.stringify(request));
  }

  private takeIn(news: RoomNews): void {
    const { isConnected, move } = this.state.get();
    const isRuledOn = move !== null && news.room.step !== move.step;
    patch(this.state, { news, isConnected: true, refusal: null, move: isRuledOn ? null : move });
    if (!isConnected) void this.sendMove();
  }

  private async sendMove(): Promise<void> {
    const { move } = this.state.get();
    if (!move) return;
    const answer = await this.ask({ type: 'move', ...move });
    if (answer !== 'cutOff' && this.state.get().move === move) patch(this.state, { move: null });
  }

  private settle(id: number, answer: Answer): void {
    this.waiting.get(id)?.(answer);
    this.waiting.delete(id);
  }
}
