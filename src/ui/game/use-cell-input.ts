import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { acceptsMoves } from '../../board/play';
import type { Table } from '../../board/table';
import type { Match } from '../../match/match';
import type { Cell } from '../../rules/grid';

/** A browser follows a tap with a click, at most this much later. */
const CLICK_ECHO_MILLISECONDS = 700;

interface Press {
  readonly pointerId: number;
  /** The match when the finger came down. If it has changed since, the press is void. */
  readonly match: Match;
}

export interface CellInput {
  readonly grid: HTMLAttributes<HTMLDivElement>;
  /** For keyboards and screen readers, which click without a pointer. */
  readonly onCellClick: (event: MouseEvent, cell: Cell) => void;
}

/** Turns pointers into taps on cells: one finger at a time, and none that began on a busy board. */
export function useCellInput(table: Table, onTap: (cell: Cell) => void): CellInput {
  const press = useRef<Press | null>(null);
  const liftedAt = useRef(-Infinity);

  function cellUnder({ clientX, clientY }: PointerEvent): Cell | null {
    const { cols, rows } = table.match.get().record.rules;
    const { x, y, width, height } = table.measure();
    const col = Math.floor(((clientX - x) / width) * cols);
    const row = Math.floor(((clientY - y) / height) * rows);
    return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : null;
  }

  function release(): void {
    press.current = null;
    table.pointed = null;
  }

  const grid: HTMLAttributes<HTMLDivElement> = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      release();
      if (!acceptsMoves(table)) return;
      press.current = { pointerId: event.pointerId, match: table.match.get() };
      table.pointed = cellUnder(event);
    },
    onPointerMove(event) {
      const follows = event.pointerType === 'mouse' || event.pointerId === press.current?.pointerId;
      if (follows) table.pointed = acceptsMoves(table) ? cellUnder(event) : null;
    },
    onPointerUp(event) {
      liftedAt.current = event.timeStamp;
      if (event.pointerId !== press.current?.pointerId) return;
      const cell = press.current.match === table.match.get() ? cellUnder(event) : null;
      release();
      if (cell !== null) onTap(cell);
    },
    onPointerLeave: (event) => event.isPrimary && release(),
    onPointerCancel: (event) => event.isPrimary && release(),
    onContextMenu: (event) => event.preventDefault(),
  };

  function onCellClick(event: MouseEvent, cell: Cell): void {
    const echo = event.detail > 0 && event.timeStamp - liftedAt.current < CLICK_ECHO_MILLISECONDS;
    if (!echo) onTap(cell);
  }
  return { grid, onCellClick };
}
