import type { Match } from '../match/match';
import { person, typedName } from '../match/player';
import { isOver, type Seat } from '../rules/position';
import { makeRuleSet, type RuleSet } from '../rules/rule-set';
import { gameOf } from './live-match';
import type { LiveGame, OpenRoom, Refusal } from './replies';
import type { Creation } from './requests';

export const ROOM_VERSION = 1;
/** A room goes once it has not changed for this long. */
export const ROOM_MILLISECONDS = 30 * 86_400_000;
/** The clock allows for the chain that every phone plays out first. */
const WAVE_MILLISECONDS = 300;
const MOST_CHAIN_MILLISECONDS = 8000;

/** The person to whom a seat belongs. A key is the hash of a secret, which the server never stores. */
export interface Holder {
  readonly keys: readonly string[];
  /** Their last move, so that it is known again if it is sent twice. */
  readonly receipt?: { readonly step: number; readonly cell: string };
  /** Lets one more device have the seat. */
  readonly pass?: { readonly key: string; readonly until: number };
}

/** A room as it is stored. Only its `open` part ever leaves the server. */
export interface Room {
  readonly version: typeof ROOM_VERSION;
  readonly open: OpenRoom;
  /** By seat. */
  readonly holders: readonly (Holder | null)[];
  readonly removedKeys: readonly string[];
  readonly deadline: number | null;
  readonly past: readonly LiveGame[];
  readonly changedAt: number;
}

/** All that a decision about a room rests on. */
export interface Situation {
  readonly room: Room;
  /** Null until the host starts. */
  readonly match: Match | null;
  readonly now: number;
  /** By seat. */
  readonly present: readonly boolean[];
}

/** The room that was given, if nothing is to change. */
export type Ruling = Room | Refusal;

export function newRoom(
  code: string,
  key: string,
  rules: RuleSet,
  asked: Creation,
  now: number,
): Room {
  const empty = Array.from({ length: rules.players - 1 }, () => null);
  const game = {
    number: 0,
    rules: makeRuleSet(rules),
    players: [{ ...person(asked.cat), name: typedName(asked.name) }, ...empty],
    moves: '',
    resigned: [],
    drawOffers: [],
    draws: 0,
    startedAt: now,
  };
  return {
    version: ROOM_VERSION,
    open: {
      code,
      createdAt: now,
      clock: asked.clock,
      host: 0,
      game,
      step: 0,
      timedOut: false,
      takeback: [],
      rematch: [],
    },
    holders: [{ keys: [key] }, ...empty],
    removedKeys: [],
    deadline: null,
    past: [],
    changedAt: now,
  };
}

export function seatOf({ holders }: Room, key: string): Seat | null {
  const seat = holders.findIndex((holder) => holder?.keys.includes(key));
  return seat < 0 ? null : seat;
}

export function withOpen(room: Room, changes: Partial<OpenRoom>): Room {
  return { ...room, open: { ...room.open, ...changes } };
}

export function withPlayer(room: Room, seat: Seat, player: LiveGame['players'][number]): Room {
  const { game } = room.open;
  return withOpen(room, { game: { ...game, players: game.players.with(seat, player) } });
}

export function withHolder(room: Room, seat: Seat, holder: Holder | null): Room {
  return { ...room, holders: room.holders.with(seat, holder) };
}

/** For a change that leaves the board alone, though it may end the game. */
export function withDecision(room: Room, match: Match): Room {
  const decided = withOpen(room, { game: gameOf(match.record), takeback: [] });
  return isOver(match.position) ? { ...decided, deadline: null } : decided;
}

/** For a move, a takeback or a new game, each of which starts the clock afresh. */
export function withBoard(room: Room, match: Match, now: number): Room {
  const { clock, step } = room.open;
  const chain = Math.min(
    MOST_CHAIN_MILLISECONDS,
    (match.lastMove?.waves.length ?? 0) * WAVE_MILLISECONDS,
  );
  const deadline = clock > 0 ? now + clock * 1000 + chain : null;
  return withDecision({ ...withOpen(room, { step: step + 1, timedOut: false }), deadline }, match);
}
