import { CAT_IDS, type CatId } from '../core/cats';
import { findLevel, type Level, LEVEL_CATS } from '../core/levels';
import { BadGame } from '../rules/faults';
import { positionsOf } from '../rules/game';
import type { SharedGame } from '../rules/game-text';
import { isOver, seatToMove } from '../rules/position';
import { type GameRecord, newRecord, plainSetup, type Stamp } from './game-record';
import { cleanName, firstFreeCat, MAX_NAME_LENGTH, type Player } from './player';

const MAX_ID_LENGTH = 64;

/** Throws BadGame. `stamp` supplies the id if the link has none. */
export function recordFromLink(game: SharedGame, stamp: Stamp): GameRecord {
  const id = game.details.id || stamp.id;
  if (id.length > MAX_ID_LENGTH) throw new BadGame('longId', { most: MAX_ID_LENGTH });
  const setup = plainSetup(game.rules, playersOf(game));
  const [last, before] = positionsOf(game).reverse();
  // With no seat to move, the receiver is whoever sits after the sender.
  const receiver = isOver(last) ? (seatToMove(before) + 1) % game.rules.players : seatToMove(last);
  const ownSeat = game.details.reply ? receiver : null;
  const onlyWatched = !game.details.reply;
  return { ...newRecord(setup, { ...stamp, id }), moves: game.moves, ownSeat, onlyWatched };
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
    return { cat, name: nameOf(details.names[seat]), level, wins: 0 };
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
