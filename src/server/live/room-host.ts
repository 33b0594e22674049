import type { Level } from '../../core/levels';
import { clockMove, computerMove } from '../../live/referee';
import type { Refusal, Reply, RoomNews } from '../../live/replies';
import type { Emote } from '../../live/requests';
import { type Room, type Ruling, seatOf, type Situation } from '../../live/room';
import type { RoomStore, StoredRoom } from '../../live/room-store';
import { levelToMove } from '../../match/match';
import type { Cell } from '../../rules/grid';
import type { Position, Seat } from '../../rules/position';
import { KeptRoom } from './kept-room';
import { type Attendance, Elsewhere } from './presence';

/** How often a room is read again, in case news of a change was lost. */
const PULSE_MILLISECONDS = 4000;
const SILENT_PULSES = 3;
/** An instant answer would land before the players have seen the move before. */
const COMPUTER_MILLISECONDS = 700;
/** For a move that was made in time, but is still on its way. */
const GRACE_MILLISECONDS = 500;

export type Think = (position: Position, level: Level) => Promise<Cell>;

export interface HostParts {
  readonly serverId: string;
  readonly store: RoomStore;
  readonly think: Think;
  readonly report: (error: unknown) => void;
}

export interface Guest {
  readonly key: string;
  /** A phone that only wants to know whose move it is does not count as being there. */
  readonly peeks: boolean;
  readonly tell: (reply: Reply) => void;
}

type Bulletin =
  | { readonly stored: StoredRoom }
  | { readonly server: string; readonly attendance: Attendance }
  | { readonly seat: Seat; readonly mood: Emote };

/** Runs a room for as long as anyone is in it by way of this server: news, the clock and the computer. */
export class RoomHost {
  readonly kept: KeptRoom;
  /** Each with the number of the game that it last heard of. */
  private readonly guests = new Map<Guest, number | null>();
  private readonly elsewhere = new Elsewhere();
  private readonly stopListening: () => void;
  private readonly pulse = setInterval(() => this.beat(), PULSE_MILLISECONDS);
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private isActing = false;
  private hasFailed = false;
  private isClosed = false;
  private toldPresence = '';

  constructor(
    private readonly code: string,
    private readonly parts: HostParts,
  ) {
    this.kept = new KeptRoom(code, parts.store, (stored, isOurs) => {
      if (isOurs) this.publish({ stored });
      this.tellAll();
      this.setAlarm();
    });
    this.stopListening = parts.store.listen(code, (text) => this.hear(text));
  }

  get unseated(): number {
    const { room } = this.kept;
    return [...this.guests.keys()].filter(({ key }) => !room || seatOf(room, key) === null).length;
  }

  admit(guest: Guest): void {
    this.guests.set(guest, null);
    this.announce();
    this.tellAll();
  }

  dismiss(guest: Guest): void {
    if (!this.guests.delete(guest)) return;
    this.announce();
    this.tellIfPresenceChanged();
  }

  change(decide: (situation: Situation) => Ruling): Promise<Refusal | null> {
    return this.kept.change((room) =>
      decide({
        room,
        match: this.kept.match,
        now: Date.now(),
        present: this.presenceIn(room).present,
      }),
    );
  }

  emote({ key }: Guest, mood: Emote): void {
    const seat = this.kept.room && seatOf(this.kept.room, key);
    if (seat === null) return;
    this.publish({ seat, mood });
    this.showEmote(seat, mood);
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.pulse);
    clearTimeout(this.alarm);
    this.stopListening();
  }

  private publish(bulletin: Bulletin): void {
    const { store } = this.parts;
    if (store.isShared) store.publish(this.code, JSON.stringify(bulletin));
  }

  private hear(text: string): void {
    try {
      const bulletin = JSON.parse(text) as Bulletin;
      if ('stored' in bulletin) return this.kept.adopt(bulletin.stored);
      if ('mood' in bulletin) return this.showEmote(bulletin.seat, bulletin.mood);
      if (this.elsewhere.note(bulletin.server, bulletin.attendance, Date.now())) this.announce();
      this.tellIfPresenceChanged();
    } catch (error) {
      this.parts.report(error);
    }
  }

  private showEmote(seat: Seat, mood: Emote): void {
    for (const guest of this.guests.keys()) guest.tell({ type: 'emote', seat, mood });
  }

  private get here(): Attendance {
    const { room } = this.kept;
    const keys = [...this.guests.keys()].filter(({ peeks }) => !peeks).map(({ key }) => key);
    const seated = keys.filter((key) => room && seatOf(room, key) !== null);
    return { keys: seated, watchers: keys.length - seated.length };
  }

  private announce(): void {
    this.publish({ server: this.parts.serverId, attendance: this.here });
  }

  private presenceIn({ holders }: Room): Pick<RoomNews, 'present' | 'watchers'> {
    const all = [this.here, ...this.elsewhere.all];
    const keys = new Set(all.flatMap((it) => it.keys));
    return {
      present: holders.map((holder) => holder?.keys.some((key) => keys.has(key)) ?? false),
      watchers: all.reduce((sum, it) => sum + it.watchers, 0),
    };
  }

  private tellIfPresenceChanged(): void {
    const { room } = this.kept;
    if (room && JSON.stringify(this.presenceIn(room)) !== this.toldPresence) this.tellAll();
  }

  private tellAll(): void {
    const { room } = this.kept;
    if (!room) return;
    const { open, holders, deadline, past, removedKeys } = room;
    const presence = this.presenceIn(room);
    const told = JSON.stringify(presence);
    // A watcher who has just taken a seat is news to the other servers too.
    if (told !== this.toldPresence) this.announce();
    this.toldPresence = told;
    for (const [guest, heardOf] of this.guests) {
      this.guests.set(guest, open.game.number);
      guest.tell({
        type: 'room',
        room: open,
        seat: seatOf(room, guest.key),
        isRemoved: removedKeys.includes(guest.key),
        held: holders.map(Boolean),
        ...presence,
        millisecondsLeft: deadline === null ? null : Math.max(0, deadline - Date.now()),
        ...(heardOf !== open.game.number && { past: [...past] }),
      });
    }
  }

  private beat(): void {
    if (!this.parts.store.isShared && !this.hasFailed) return;
    this.elsewhere.forgetSilentSince(Date.now() - SILENT_PULSES * PULSE_MILLISECONDS);
    this.announce();
    this.tellIfPresenceChanged();
    this.kept.refresh().then(() => this.alarm ?? this.setAlarm(), this.parts.report);
  }

  /** Every server in the room sets one. The store lets only the first of them move. */
  private setAlarm(): void {
    const { room, match } = this.kept;
    clearTimeout(this.alarm);
    this.alarm = undefined;
    if (!room || !match || this.isActing || this.isClosed) return;
    const due = levelToMove(match)
      ? room.changedAt + COMPUTER_MILLISECONDS
      : room.deadline && room.deadline + GRACE_MILLISECONDS;
    if (due !== null) this.alarm = setTimeout(() => void this.act(), Math.max(0, due - Date.now()));
  }

  private async act(): Promise<void> {
    const { room, match } = this.kept;
    const level = match && levelToMove(match);
    this.alarm = undefined;
    this.isActing = true;
    try {
      const cell = level && (await this.parts.think(match.position, level));
      if (this.isClosed || !room) return;
      const refusal = await this.change((now) =>
        cell === null ? clockMove(now, Math.random) : computerMove(now, room.open.step, cell),
      );
      this.isActing = false;
      if (!refusal) this.setAlarm();
    } catch (error) {
      // The next pulse tries again.
      this.hasFailed = true;
      this.isActing = false;
      this.parts.report(error);
    }
  }
}
