import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { skipCascade } from '../../board/cascade-system';
import { acceptsMoves } from '../../board/play';
import type { Table } from '../../board/table';
import type { Match } from '../../match/match';
import type { Cell } from '../../rules/grid';
import { useServices } from '../services';

/** A browser follows a tap with a click, at most this much later. */
const CLICK_ECHO_MILLISECONDS = 700;

const SMALL_CELL_PIXELS = 36;

interface Press {
  readonly pointerId: number;
  /** The match when the finger came down. If it has changed since, the press is void. */
  readonly match: Match;
}

/** `confirm` asks for a second tap, as the cell is too small to be sure of. */
export type OnTap = (cell: Cell, confirm: boolean) => void;

export interface CellInput {
  readonly grid: HTMLAttributes<HTMLDivElement>;
  /** For keyboards and screen readers, which click without a pointer. */
  readonly onCellClick: (event: MouseEvent, cell: Cell) => void;
}

/** Turns pointers into taps on cells: one finger at a time, and none that began on a busy board. */
export function useCellInput(table: Table, onTap: OnTap): CellInput {
  const { stage, settings } = useServices();
  const press = useRef<Press | null>(null);
  const liftedAt = useRef(-Infinity);

  function cellUnder({ clientX, clientY }: PointerEvent): Cell | null {
    const { cols, rows } = table.match.get().record.rules;
    const { x, y, width, height } = table.measure();
    const col = Math.floor(((clientX - x) / width) * cols);
    const row = Math.floor(((clientY - y) / height) * rows);
    return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : null;
  }

  function needsConfirming(): boolean {
    const { confirm } = settings.get();
    const small = table.measure().width / table.layout.cols < SMALL_CELL_PIXELS;
    return confirm === 'always' || (confirm === 'small' && small);
  }

  function release(): void {
    press.current = null;
    table.pointed = null;
  }

  const grid: HTMLAttributes<HTMLDivElement> = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      release();
      if (!acceptsMoves(table)) return skipCascade(stage, table);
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
      if (cell !== null) onTap(cell, needsConfirming());
    },
    onPointerLeave: (event) => event.isPrimary && release(),
    onPointerCancel: (event) => event.isPrimary && release(),
    onContextMenu: (event) => event.preventDefault(),
  };

  function onCellClick(event: MouseEvent, cell: Cell): void {
    const echo = event.detail > 0 && event.timeStamp - liftedAt.current < CLICK_ECHO_MILLISECONDS;
    if (echo) return;
    if (table.cascade) skipCascade(stage, table);
    else onTap(cell, false);
  }
  return { grid, onCellClick };
}
