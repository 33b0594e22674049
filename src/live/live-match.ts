import { type GameRecord, newRecord, plainSetup } from '../match/game-record';
import { type Match, openMatch, withMove } from '../match/match';
import { makeMoves } from '../rules/game';
import { parseCell } from '../rules/notation';
import { isOver, type Seat } from '../rules/position';
import { makeRuleSet, parseRuleSet } from '../rules/rule-set';
import { seatsLeft } from '../rules/turn-order';
import type { LiveGame, OpenRoom } from './replies';

const LIVE_ID = /^live-([A-Z]+)-\w+-\d+$/;

/** A code may be given to another room once this one has gone, so its age is in the id too. */
function idOf({ code, createdAt }: OpenRoom, { number }: LiveGame): string {
  return `live-${code}-${createdAt.toString(36)}-${number}`;
}

/** The room of a stored game, by its id; undefined for any other game. */
export function codeIn(id: string): string | undefined {
  return LIVE_ID.exec(id)?.[1];
}

/** A game that has begun, as it is for `ownSeat`. The server keeps the clock, so the record has none. */
export function recordOf(room: OpenRoom, game: LiveGame, ownSeat: Seat | null): GameRecord {
  const { resigned, drawOffers, draws, number, startedAt } = game;
  const rules = parseRuleSet(game.rules);
  const players = game.players.filter((player) => player !== null);
  const moves = game.moves.split(' ').flatMap((name) => parseCell(rules, name) ?? []);
  const setup = { ...plainSetup(rules, players), allowsUndo: false, allowsHints: false };
  return {
    ...newRecord(setup, { id: idOf(room, game), time: startedAt }),
    moves,
    resigned,
    drawOffers,
    draws,
    rotation: number - 1,
    ownSeat,
    sentMoves: moves.length,
    // A computer that only stood in for somebody is no level beaten.
    playedHere: players.every(({ level }) => !level),
    occasion: { kind: 'live', code: room.code },
  };
}

export function gameOf(record: GameRecord): LiveGame {
  return {
    number: record.rotation + 1,
    rules: makeRuleSet(record.rules),
    players: [...record.players],
    moves: makeMoves(record, ' '),
    resigned: [...record.resigned],
    drawOffers: [...record.drawOffers],
    draws: record.draws,
    startedAt: record.startedAt,
  };
}

export function continues(record: GameRecord, earlier: GameRecord): boolean {
  return (
    record.id === earlier.id && earlier.moves.every((cell, turn) => cell === record.moves[turn])
  );
}

/** As `openMatch`, but a long game is not replayed from its start if it goes on from `known`. */
export function reopened(record: GameRecord, known: Match | null): Match {
  const mayBeDecided = record.resigned.length + record.drawOffers.length > 0;
  if (!known || mayBeDecided || isOver(known.position) || !continues(record, known.record)) {
    return openMatch(record);
  }
  return { ...record.moves.slice(known.record.moves.length).reduce(withMove, known), record };
}

/** Everyone moves up a seat for each game, so this is where a player sat in an earlier one. */
export function seatIn(earlier: LiveGame, { game }: OpenRoom, seat: Seat): Seat {
  return (seat + game.number - earlier.number) % game.players.length;
}

/** Whether this device's seat is still in the game, and not played by the computer. */
export function isPlaying({ record: { ownSeat, players }, position }: Match): boolean {
  return (
    ownSeat !== null &&
    !isOver(position) &&
    !players[ownSeat].level &&
    seatsLeft(position).includes(ownSeat)
  );
}
