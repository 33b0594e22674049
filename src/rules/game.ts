import { BadInput, quote } from '../core/bad-input';
import type { Cell } from './grid';
import { playMove } from './move';
import { makeCell, makeSeat, parseCell } from './notation';
import { isLegal, isOver, type Position, startPosition } from './position';
import type { RuleSet } from './rule-set';

/** A rule set and legal moves: saves, undo, links and replays all follow from these. */
export interface Game {
  readonly rules: RuleSet;
  readonly moves: readonly Cell[];
}

export function finalPosition({ rules, moves }: Game): Position {
  return moves.reduce((position, cell) => playMove(position, cell).after, startPosition(rules));
}

/** From the empty board to the last position. */
export function positionsOf({ rules, moves }: Game): Position[] {
  const positions = [startPosition(rules)];
  moves.forEach((cell, turn) => positions.push(playMove(positions[turn], cell).after));
  return positions;
}

/** Plays unchecked move names from the empty board, and names the first that is wrong. */
export function replay(rules: RuleSet, names: Iterable<string>): Game {
  const moves: Cell[] = [];
  let position = startPosition(rules);
  for (const name of names) {
    const cell = parseCell(rules, name);
    if (cell === null || !isLegal(position, cell)) {
      const shown = /^[a-z]\d{1,3}$/.test(name) ? name : quote(name);
      throw new BadInput(`move ${moves.length + 1} (${shown}): ${faultIn(position, cell)}`);
    }
    moves.push(cell);
    position = playMove(position, cell).after;
  }
  return { rules, moves };
}

function faultIn(position: Position, cell: Cell | null): string {
  const { rules } = position;
  if (cell === null) {
    const last = makeCell(rules, rules.cols * rules.rows - 1);
    return `that is not a cell of this board, which runs from a1 to ${last}`;
  }
  if (isOver(position)) return 'the game is already over';
  return `that cell belongs to seat ${makeSeat(position.owners[cell])}`;
}

export function makeMoves({ rules, moves }: Game, separator: string): string {
  return moves.map((cell) => makeCell(rules, cell)).join(separator);
}
