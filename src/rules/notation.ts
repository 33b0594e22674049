import { type Cell, isCell } from './grid';
import { NOBODY, type Position, type Seat, type Status } from './position';
import type { RuleSet } from './variant';

const FIRST_LETTER = 'a'.charCodeAt(0);

export function makeSeat(seat: Seat): string {
  return String.fromCharCode(FIRST_LETTER + seat);
}

export function makeCell({ cols }: RuleSet, cell: Cell): string {
  return `${String.fromCharCode(FIRST_LETTER + (cell % cols))}${Math.floor(cell / cols) + 1}`;
}

/** Null unless `name` is a lower-case place of this board. */
export function parseCell({ cols, rows }: RuleSet, name: string): Cell | null {
  if (!/^[a-z][1-9]\d?$/.test(name)) return null;
  const col = name.charCodeAt(0) - FIRST_LETTER;
  const row = Number(name.slice(1)) - 1;
  return col < cols && row < rows ? row * cols + col : null;
}

export function makeBoard({ rules, grains, owners }: Position): string {
  const cells = owners.map((owner, cell) => {
    if (owner !== NOBODY) return `${grains[cell]}${makeSeat(owner)}`;
    return isCell(rules, cell) ? '.' : 'x';
  });
  const rows = Array.from({ length: rules.rows }, (_, row) =>
    cells.slice(row * rules.cols, (row + 1) * rules.cols).join(','),
  );
  return rows.join('/');
}

export function makeStatus(status: Status): string {
  const seats = status.kind === 'draw' ? status.seats : [status.seat];
  return `${status.kind} ${seats.map(makeSeat).join('')}`;
}

export function makePosition(position: Position): string {
  return `${makeBoard(position)} ${makeStatus(position.status)}`;
}
