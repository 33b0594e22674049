import { BadGame } from './faults';
import { type Cell, isCell } from './grid';
import { playMove } from './move';
import { makeCell, makeSeat, parseCell } from './notation';
import { isLegal, isOver, NOBODY, type Position, seatToMove, startPosition } from './position';
import type { RuleSet } from './rule-set';

/** A rule set and legal moves: saves, undo, links and replays all follow from these. */
export interface Game {
  readonly rules: RuleSet;
  readonly moves: readonly Cell[];
}

export function finalPosition({ rules, moves }: Game): Position {
  return moves.reduce((position, cell) => playMove(position, cell).after, startPosition(rules));
}

/** From the start to the last position. */
export function positionsOf({ rules, moves }: Game): Position[] {
  const positions = [startPosition(rules)];
  moves.forEach((cell, turn) => positions.push(playMove(positions[turn], cell).after));
  return positions;
}

/** Plays unchecked move names from the start, and names the first that is wrong. */
export function replay(rules: RuleSet, names: Iterable<string>): Game {
  const moves: Cell[] = [];
  let position = startPosition(rules);
  for (const name of names) {
    const cell = parseCell(rules, name);
    if (cell === null || !isLegal(position, cell)) {
      throw faultIn(position, cell, name);
    }
    moves.push(cell);
    position = playMove(position, cell).after;
  }
  return { rules, moves };
}

function faultIn(position: Position, cell: Cell | null, name: string): BadGame {
  const { rules, played, owners } = position;
  const at = { move: played + 1, name };
  if (cell === null) {
    const lastCell = makeCell(rules, rules.cols * rules.rows - 1);
    const isColumn = parseCell(rules, `${name}1`) !== null && name.length === 1;
    return new BadGame(isColumn ? 'halfACell' : 'notACell', { ...at, lastCell });
  }
  if (!isCell(rules, cell)) return new BadGame('hole', at);
  if (isOver(position)) return new BadGame('afterTheEnd', at);
  if (owners[cell] === NOBODY)
    return new BadGame('notOwnCell', { ...at, seat: makeSeat(seatToMove(position)) });
  return new BadGame('takenCell', { ...at, seat: makeSeat(owners[cell]) });
}

export function makeMoves({ rules, moves }: Game, separator: string): string {
  return moves.map((cell) => makeCell(rules, cell)).join(separator);
}
