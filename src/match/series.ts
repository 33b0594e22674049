import { hashText } from '../core/random';
import { placesOf } from '../rules/map';
import type { RuleSet } from '../rules/rule-set';
import { withSeatsMoved } from './fit-board';
import { type GameRecord, newRecord, seatedAt, sharedId, type Stamp } from './game-record';
import type { Match } from './match';

export interface SeriesScore {
  /** By seat. */
  readonly wins: readonly number[];
  readonly draws: number;
}

/** Worked out afresh each time, so that taking back a winning move takes back the win. */
export function seriesScore({ record, position: { status } }: Match): SeriesScore {
  const winner =
    status.kind === 'won' && !record.resigned.includes(status.seat) ? status.seat : null;
  return {
    wins: record.players.map((player, seat) => player.wins + Number(seat === winner)),
    draws: record.draws + Number(status.kind === 'draw'),
  };
}

/** The same seats again, with the series as it stands. */
export function restart(match: Match, stamp: Stamp): GameRecord {
  const { wins, draws } = seriesScore(match);
  const { resigned, rotation, ownSeat } = match.record;
  const players = match.record.players.map((player, seat) => ({
    ...player,
    level: resigned.includes(seat) ? null : player.level,
    wins: wins[seat],
  }));
  const record = { ...newRecord({ ...match.record, players }, stamp), draws, rotation };
  return ownSeat === null ? record : seatedAt(record, ownSeat);
}

/** The next game of the series. Everyone moves up a seat, since the last move is worth so much. */
export function rematch(match: Match, stamp: Stamp): GameRecord {
  const rules = forRematch(match.record.rules);
  const record = { ...restart(match, stamp), rules, rotation: match.record.rotation + 1 };
  const [first, ...others] = record.players;
  const players = [...others, first];
  if (record.ownSeat === null) return { ...record, players };
  const ownSeat = (record.ownSeat + others.length) % players.length;
  return seatedAt({ ...record, players, id: rematchId(match.record.id) }, ownSeat);
}

/**
 * The rules once everyone has moved up a seat. Where seats start with different grains, these
 * follow their players. It goes by the map alone, which is all that the far end of a link knows.
 */
function forRematch(rules: RuleSet): RuleSet {
  const { players } = rules;
  const holdings = Array.from({ length: players }, (): number[] => []);
  for (const place of placesOf(rules)) {
    if (typeof place === 'object') holdings[place.seat].push(place.grains);
  }
  const isEven = new Set(holdings.map((held) => held.toSorted((a, b) => a - b).join())).size === 1;
  return isEven ? rules : withSeatsMoved(rules, (seat) => (seat + players - 1) % players);
}

export const REMATCH_PREFIX = 'again-';

/** Both ends of a game by link arrive at the same id, and so at one rematch. */
export function rematchId(id: string): string {
  return REMATCH_PREFIX + hashText(sharedId({ id }));
}

/** The seats in the order in which their players sat down for the first game of the series. */
export function seatsBySittingOrder({ players, rotation }: GameRecord): number[] {
  const count = players.length;
  return players.map((_, place) => (place - (rotation % count) + count) % count);
}
