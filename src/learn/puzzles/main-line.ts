import { type Move, playMove } from '../../rules/move';
import type { Cell } from '../../rules/grid';
import { isOver, type Position } from '../../rules/position';
import { longestResistance } from './defence';

/** A solution played out to the end of the game, against the longest resistance. */
export function mainLine(start: Position, solution: Cell, moves: number): Move[] {
  const line = [playMove(start, solution)];
  const position = (): Position => line[line.length - 1].after;
  for (let left = moves - 1; !isOver(position()); left--) {
    const { reply, followUp } = longestResistance(position(), left);
    line.push(playMove(position(), reply));
    if (followUp !== null) line.push(playMove(position(), followUp));
  }
  return line;
}
