import { makeLink } from '../rules/link';
import { type GameRecord, sharedId } from './game-record';

/** `game` and `reply` carry the game's id, so that all its links stay one entry in a list. */
export type LinkKind = 'game' | 'reply' | 'position';

export function linkTo(record: GameRecord, kind: LinkKind): string {
  const { players } = record;
  return makeLink(record, {
    id: kind === 'position' ? '' : sharedId(record),
    names: players.map(({ name }) => name),
    cats: players.map(({ cat }) => cat),
    levels: players.map(({ level }) => level ?? ''),
    reply: kind === 'reply',
  });
}
