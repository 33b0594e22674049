import type { CatId } from '../core/cats';
import { LEVEL_CATS } from '../core/levels';
import { type Match, openMatch } from '../match/match';
import { firstFreeCat, person, typedName } from '../match/player';
import { rematch } from '../match/series';
import { isOver, type Seat } from '../rules/position';
import { PASS_MINUTES } from './codes';
import { recordOf } from './live-match';
import type { CommandOf } from './requests';
import {
  type Room,
  type Ruling,
  seatOf,
  type Situation,
  withBoard,
  withHolder,
  withOpen,
  withPlayer,
} from './room';

// Who sits where: the lobby, stand-ins, passes and rematches.

/** For one seat. The device that took it longest ago makes way. */
const MOST_DEVICES = 4;
const MOST_REMOVED = 50;
const MOST_PAST_GAMES = 5;

function catFor({ open }: Room, seat: Seat, wanted: CatId): CatId {
  const taken = open.game.players.toSpliced(seat, 1).map((player) => player?.cat);
  return taken.includes(wanted) ? firstFreeCat(taken) : wanted;
}

export function join(
  { room, match }: Situation,
  key: string,
  { name, cat }: CommandOf<'join'>,
): Ruling {
  if (seatOf(room, key) !== null) return room;
  if (room.removedKeys.includes(key)) return 'removed';
  const seat = room.open.game.players.indexOf(null);
  if (match || seat < 0) return 'full';
  const player = { ...person(catFor(room, seat, cat)), name: typedName(name) };
  return withHolder(withPlayer(room, seat, player), seat, { keys: [key] });
}

/** The host removes a guest, who cannot come back, or a guest gives up their own seat. */
export function remove(
  { room, match }: Situation,
  by: Seat,
  { seat }: CommandOf<'remove'>,
): Ruling {
  const { host } = room.open;
  const holder = room.holders.at(seat);
  if (match || seat === host || (by !== host && by !== seat)) return 'notAllowed';
  if (!holder) return room;
  const removedKeys = [...room.removedKeys, ...(by === host ? holder.keys : [])].slice(
    -MOST_REMOVED,
  );
  return { ...withHolder(withPlayer(room, seat, null), seat, null), removedKeys };
}

export function computer(situation: Situation, by: Seat, command: CommandOf<'computer'>): Ruling {
  const { room, match, present, now } = situation;
  const { game, seat, level } = command;
  if (game !== room.open.game.number) return 'late';
  if (seat >= room.holders.length) return 'notAllowed';
  if (!match) {
    if (by !== room.open.host || room.holders[seat]) return 'notAllowed';
    return withPlayer(
      room,
      seat,
      level && { ...person(catFor(room, seat, LEVEL_CATS[level])), level },
    );
  }

  // Anyone may have it stand in for somebody who has gone, and only they may take the seat back.
  const player = match.record.players[seat];
  const mayChange = level ? seat === by || (!present[seat] && !player.level) : seat === by;
  if (player.level === level) return room;
  if (!mayChange || match.record.resigned.includes(seat)) return 'notAllowed';
  const changed = withPlayer(room, seat, { ...player, level });
  if (!isOver(match.position)) return changed;
  return rematchIfAgreed(changed, openMatch(recordOf(changed.open, changed.open.game, null)), now);
}

export function start({ room, match, now }: Situation, by: Seat): Ruling {
  const { open } = room;
  if (match) return room;
  if (by !== open.host || open.game.players.includes(null)) return 'notAllowed';
  const record = recordOf(open, { ...open.game, number: 1, startedAt: now }, null);
  return withBoard(room, openMatch(record), now);
}

export function askForRematch(
  { room, match, now }: Situation,
  by: Seat,
  { game }: CommandOf<'rematch'>,
): Ruling {
  if (game !== room.open.game.number) return 'late';
  if (!match || !isOver(match.position)) return 'notAllowed';
  if (room.open.rematch.includes(by)) return room;
  return rematchIfAgreed(withOpen(room, { rematch: [...room.open.rematch, by] }), match, now);
}

/** It waits for every person whose seat the computer does not play. */
function rematchIfAgreed(room: Room, match: Match, now: number): Room {
  const { open, holders, past } = room;
  const { players } = match.record;
  const agrees = (seat: Seat): boolean => open.rematch.includes(seat);
  if (open.rematch.length === 0 || players.some(({ level }, seat) => !level && !agrees(seat)))
    return room;

  // Whoever asked plays again, and the computer keeps the seats of those who did not.
  const next = rematch(match, { id: '', time: now });
  const seated = next.players.map((player, seat) => {
    const before = (seat + 1) % players.length;
    return { ...player, level: agrees(before) ? null : players[before].level };
  });
  const moved = {
    ...withOpen(room, { host: (open.host + players.length - 1) % players.length, rematch: [] }),
    holders: [...holders.slice(1), holders[0]],
    past: [...past, open.game].slice(-MOST_PAST_GAMES),
  };
  return withBoard(moved, openMatch({ ...next, players: seated }), now);
}

export function offerPass({ room, now }: Situation, by: Seat, passKey: string): Ruling {
  const holder = room.holders[by];
  if (!holder) return 'notAllowed';
  return withHolder(room, by, {
    ...holder,
    pass: { key: passKey, until: now + PASS_MINUTES * 60_000 },
  });
}

/** A pass works once. A device that has a seat already keeps it, and leaves the pass unspent. */
export function usePass({ room, now }: Situation, key: string, passKey: string): Ruling {
  if (seatOf(room, key) !== null) return room;
  const seat = room.holders.findIndex((it) => it?.pass?.key === passKey && now <= it.pass.until);
  const holder = room.holders[seat];
  if (!holder) return 'badPass';
  return withHolder(room, seat, {
    keys: [...holder.keys, key].slice(-MOST_DEVICES),
    receipt: holder.receipt,
  });
}
