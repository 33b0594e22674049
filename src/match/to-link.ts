import { makeLink } from '../rules/link';
import { makeSeat } from '../rules/notation';
import { type GameRecord, sharedId } from './game-record';

/** `game` and `reply` carry the game's id, so that all its links stay one entry in a list. */
export type LinkKind = 'game' | 'reply' | 'position';

export function linkTo(record: GameRecord, kind: LinkKind): string {
  const { players } = record;
  const seating = {
    names: players.map(({ name }) => name),
    cats: players.map(({ cat }) => cat),
    levels: players.map(({ level }) => level ?? ''),
    ratings: players.map(({ level, rating }) => (level && rating ? String(rating) : '')),
  };
  if (kind === 'position') return makeLink(record, seating);
  const series = { wins: players.map(({ wins }) => wins), draws: record.draws };
  return makeLink(record, {
    ...seating,
    ...(record.ownSeat !== null && series),
    id: sharedId(record),
    resigned: record.resigned.map(makeSeat).join(''),
    drawOffers: record.drawOffers.map(makeSeat).join(''),
    undo: record.allowsUndo,
    hints: record.allowsHints,
    reply: kind === 'reply',
  });
}
