import { type Cell, type Grid, gridOf } from './grid';
import { placesOf } from './map';
import { makeCell, makeSeat } from './notation';
import type { RuleSet } from './variant';

export const MIN_CELLS = 9;
const MIN_NEIGHBOURS = 2;

export type BoardFaultCode =
  | 'noCells'
  | 'lonelyCell'
  | 'twoPieces'
  | 'tooFewCells'
  | 'absentSeat'
  | 'startsFull'
  | 'seatWithoutGrains';

/** `name` is the first of the cells at fault. A value that a code has no use for is left empty. */
export interface BoardFaultValues {
  readonly name: string;
  readonly seat: string;
  readonly count: number;
}

export interface BoardFault {
  readonly code: BoardFaultCode;
  readonly cells: readonly Cell[];
  readonly values: BoardFaultValues;
}

/** Everything that keeps a map from being played: first its shape, then its grains. */
export function boardFaults(rules: RuleSet): BoardFault[] {
  const grid = gridOf(rules);
  const { cells, neighbours, limit } = grid;
  const places = placesOf(rules);
  const faults: BoardFault[] = [];
  function note(code: BoardFaultCode, at: readonly Cell[], count = 0, seat = 0): void {
    const name = at.length > 0 ? makeCell(rules, at[0]) : '';
    faults.push({ code, cells: at, values: { name, seat: makeSeat(seat), count } });
  }

  const lonely = cells.filter((cell) => neighbours[cell].length < MIN_NEIGHBOURS);
  if (lonely.length > 0) note('lonelyCell', lonely);
  const apart = outsideLargestPiece(grid);
  if (apart.length > 0) note('twoPieces', apart);
  if (cells.length < MIN_CELLS) note(cells.length ? 'tooFewCells' : 'noCells', cells, cells.length);

  const filled = cells.flatMap((cell) => {
    const place = places[cell];
    return typeof place === 'object' ? [{ cell, ...place }] : [];
  });
  const cellsOf = (some: typeof filled): Cell[] => some.map(({ cell }) => cell);
  const absent = filled.filter(({ seat }) => seat >= rules.players);
  if (absent.length > 0) note('absentSeat', cellsOf(absent), rules.players, absent[0].seat);
  const full = filled.filter(({ cell, grains }) => grains >= limit[cell]);
  if (full.length > 0) note('startsFull', cellsOf(full), limit[full[0].cell]);
  for (let seat = 0; seat < rules.players && filled.length > 0; seat++) {
    if (!filled.some((it) => it.seat === seat)) note('seatWithoutGrains', [], 0, seat);
  }
  return faults;
}

function outsideLargestPiece({ cells, neighbours }: Grid): Cell[] {
  const seen = new Set<Cell>();
  let largest = new Set<Cell>();
  for (const first of cells) {
    if (seen.has(first)) continue;
    const piece = new Set([first]);
    for (const cell of piece) {
      seen.add(cell);
      for (const next of neighbours[cell]) piece.add(next);
    }
    if (piece.size > largest.size) largest = piece;
  }
  return cells.filter((cell) => !largest.has(cell));
}
