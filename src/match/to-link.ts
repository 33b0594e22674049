import { makeLink } from '../rules/link';
import type { GameRecord } from './game-record';

/** `game` and `reply` carry the game's id, so that all its links stay one entry in a list. */
export type LinkKind = 'game' | 'reply' | 'position';

export function linkTo(record: GameRecord, kind: LinkKind): string {
  const { players } = record;
  return makeLink(record, {
    // A game that diverged is stored as `<id>~2`, but it is still the same game to the other side.
    id: kind === 'position' ? '' : record.id.replace(/(~\d+)+$/, ''),
    names: players.map(({ name }) => name),
    cats: players.map(({ cat }) => cat),
    levels: players.map(({ level }) => level ?? ''),
    reply: kind === 'reply',
  });
}
