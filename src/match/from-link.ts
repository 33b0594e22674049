import { CAT_IDS, type CatId } from '../core/cats';
import {
  findLevel,
  HIGHEST_RATING,
  type Level,
  LEVEL_CATS,
  levelNear,
  LOWEST_RATING,
} from '../core/levels';
import { BadGame } from '../rules/faults';
import type { SharedGame } from '../rules/game-text';
import { makeSeat } from '../rules/notation';
import { isOver, type Seat, seatToMove } from '../rules/position';
import { type GameRecord, newRecord, plainSetup, type Stamp } from './game-record';
import { type Match, openMatch } from './match';
import { cleanName, firstFreeCat, MAX_NAME_LENGTH, type Player } from './player';
import { kindOfSeat } from './seats';

const MAX_ID_LENGTH = 64;

/** Throws BadGame. `stamp` supplies the id if the link has none. */
export function recordFromLink(game: SharedGame, stamp: Stamp): GameRecord {
  const id = game.details.id || stamp.id;
  if (id.length > MAX_ID_LENGTH) throw new BadGame('longId', { most: MAX_ID_LENGTH });
  const { rules, moves, details } = game;
  const setup = {
    ...plainSetup(rules, playersOf(game)),
    allowsUndo: details.undo,
    allowsHints: details.hints,
  };
  const record = {
    ...newRecord(setup, { ...stamp, id }),
    moves,
    sentMoves: moves.length,
    draws: details.draws,
    resigned: seatsNamed(details.resigned, rules.players),
    drawOffers: seatsNamed(details.drawOffers, rules.players),
  };
  const match = openMatch(record);
  return withSeat(match, details.reply ? receiverOf(match) : null);
}

/** A game counts as played here only if all that came with it was other people's moves. */
export function withSeat({ record, movers, position }: Match, ownSeat: Seat | null): GameRecord {
  const seated = { ...record, ownSeat };
  const playedHere = movers.every((seat) => kindOfSeat(seated, seat) === 'remote');
  return { ...seated, playedHere: playedHere && !isOver(position) };
}

/** The next person to move who has not sent this; once it is over, the first after the sender. */
function receiverOf({ record, position, movers }: Match): Seat {
  const { players, resigned, drawOffers } = record;
  const sender = drawOffers.at(-1) ?? resigned.at(-1) ?? movers.at(-1) ?? 0;
  const first = isOver(position) ? sender + 1 : seatToMove(position);
  const inOrder = players.map((_, step) => (first + step) % players.length);
  const people = inOrder.filter((seat) => !players[seat].level);
  return people.find((seat) => !drawOffers.includes(seat)) ?? people.at(0) ?? inOrder[0];
}

function seatsNamed(letters: string, players: number): Seat[] {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const named = seats.filter((seat) => letters.includes(makeSeat(seat)));
  return named.sort((a, b) => letters.indexOf(makeSeat(a)) - letters.indexOf(makeSeat(b)));
}

function playersOf({ rules, details }: SharedGame): Player[] {
  const levels = Array.from({ length: rules.players }, (_, seat) => levelOf(details.levels[seat]));
  // A cat that is unknown or taken only changes the look, so it is replaced without complaint.
  const cats: (CatId | undefined)[] = levels.map(() => undefined);
  const offer = (seat: number, wish: string | null): void => {
    cats[seat] ??= CAT_IDS.find((cat) => cat === wish && !cats.includes(cat));
  };
  levels.forEach((_, seat) => offer(seat, details.cats[seat]));
  levels.forEach((level, seat) => offer(seat, level && LEVEL_CATS[level]));
  return levels.map((level, seat) => {
    const cat = (cats[seat] ??= firstFreeCat(cats));
    const name = nameOf(details.names[seat]);
    const player = { cat, name, level, wins: details.wins.at(seat) ?? 0 };
    // Without a rating that is on the scale, the seat plays its level, as in an older release.
    const rating = Number(details.ratings[seat]);
    const isRated = Number.isInteger(rating) && rating >= LOWEST_RATING && rating <= HIGHEST_RATING;
    return level && isRated ? { ...player, level: levelNear(rating), rating } : player;
  });
}

function levelOf(name: string | undefined): Level | null {
  const level = findLevel(name);
  if (name && !level) throw new BadGame('unknownLevel', { name });
  return level;
}

function nameOf(text: string | undefined): string {
  const name = cleanName(text ?? '');
  if (name.length > MAX_NAME_LENGTH) {
    throw new BadGame('longName', { name, most: MAX_NAME_LENGTH });
  }
  return name;
}
