import { stealsOf } from '../../learn/line';
import type { Player } from '../../match/player';
import type { Move } from '../../rules/move';
import { makeCell } from '../../rules/notation';
import { shortNameOf } from '../names';

type MoveFacts = Readonly<Record<'move' | 'mover' | 'played' | 'count', string | number>>;

/** The values for a sentence about a move. */
export function factsOf(move: Move, players: readonly Player[]): MoveFacts {
  return {
    move: move.after.played,
    mover: shortNameOf(players[move.seat]),
    played: makeCell(move.after.rules, move.cell),
    count: stealsOf(move),
  };
}
