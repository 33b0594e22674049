import { type Cell, gridOf } from './grid';
import {
  allHaveMoved,
  type Board,
  countCells,
  isLegal,
  NOBODY,
  type Position,
  type Seat,
  seatToMove,
  type Status,
} from './position';
import type { RuleSet } from './rule-set';
import { seatsLeft } from './turn-order';

/** One round of toppling, with the board as it stands once the grains have landed. */
export interface Wave extends Board {
  readonly toppled: readonly Cell[];
  /** Cells that were another seat's before this wave. */
  readonly stolen: readonly Cell[];
}

export interface Move {
  readonly cell: Cell;
  readonly seat: Seat;
  readonly before: Position;
  /** The board with the new grain in it and nothing toppled yet. */
  readonly dropped: Board;
  readonly waves: readonly Wave[];
  readonly after: Position;
}

/** Plays a legal move. Moves from outside go through `replay`, which names their faults. */
export function playMove(before: Position, cell: Cell): Move {
  if (!isLegal(before, cell)) throw new RangeError(`cell ${cell} is not a legal move`);
  const { rules } = before;
  const seat = seatToMove(before);
  const played = before.played + 1;
  const opensReady = rules.own && !allHaveMoved(rules, before.played);
  const grains = opensReady ? gridOf(rules).limit[cell] - 1 : before.grains[cell] + 1;
  const dropped: Board = {
    grains: before.grains.with(cell, grains),
    owners: before.owners.with(cell, seat),
  };

  const waves: Wave[] = [];
  let board = dropped;
  // A chain that would never stop topples every cell, so this check always ends it.
  while (!allHaveMoved(rules, played) || !isAlone(board, seat)) {
    const wave = nextWave(rules, board, seat);
    if (!wave) break;
    waves.push(wave);
    board = wave;
  }

  const status = statusAfter(rules, board, seat, played);
  const after: Position = { rules, grains: board.grains, owners: board.owners, played, status };
  return { cell, seat, before, dropped, waves, after };
}

export function cellsStolen(move: Move): Cell[] {
  return move.waves.flatMap((wave) => wave.stolen);
}

function isAlone({ owners }: Board, seat: Seat): boolean {
  return owners.every((owner) => owner === seat || owner === NOBODY);
}

function nextWave(rules: RuleSet, board: Board, mover: Seat): Wave | null {
  const { size, limit, neighbours } = gridOf(rules);
  const toppled: Cell[] = [];
  for (let cell = 0; cell < size; cell++) {
    if (board.grains[cell] >= limit[cell]) toppled.push(cell);
  }
  if (toppled.length === 0) return null;

  const grains = [...board.grains];
  const owners = [...board.owners];
  const stolen: Cell[] = [];
  for (const cell of toppled) {
    grains[cell] = rules.topple === 'spill' ? 0 : grains[cell] - limit[cell];
    if (grains[cell] === 0 && !rules.hold) owners[cell] = NOBODY;
  }
  for (const cell of toppled) {
    for (const target of neighbours[cell]) {
      if (owners[target] !== mover && owners[target] !== NOBODY) stolen.push(target);
      owners[target] = mover;
      grains[target]++;
    }
  }
  return { grains, owners, toppled, stolen };
}

function statusAfter(rules: RuleSet, board: Board, mover: Seat, played: number): Status {
  const counts = countCells(board, rules.players);
  const seats = seatsLeft({ grains: board.grains, owners: board.owners, rules, played });
  if (seats.length === 1) return { kind: 'won', seat: mover, by: 'wipeout' };
  if (played !== rules.turns) {
    return { kind: 'next', seat: seats.find((seat) => seat > mover) ?? seats[0] };
  }
  const most = Math.max(...counts);
  const leaders = seats.filter((seat) => counts[seat] === most);
  return leaders.length === 1
    ? { kind: 'won', seat: leaders[0], by: 'count' }
    : { kind: 'draw', seats: leaders };
}
