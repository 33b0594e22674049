import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { croppedGeometryOf, placeAt } from '../../board/geometry';
import { SMALL_CELL_PIXELS } from '../../board/zoom';
import { type Cell, isCell } from '../../rules/grid';
import type { Position } from '../../rules/position';
import type { Table } from '../../table/table';
import { useServices } from '../services';

/** A browser follows a tap with a click, at most this much later. */
const CLICK_ECHO_MILLISECONDS = 700;

interface Press {
  readonly pointerId: number;
  /** The position when the finger came down. If it has changed since, the press is void. */
  readonly position: Position;
}

/** `confirm` asks for a second tap, as the cell is too small to be sure of. */
export type OnTap = (cell: Cell, confirm: boolean) => void;

export interface CellInput {
  readonly grid: HTMLAttributes<HTMLDivElement>;
  /** For keyboards and screen readers, which click without a pointer. */
  readonly onCellClick: (event: MouseEvent, cell: Cell) => void;
  /** Voids the press that is under way. */
  readonly release: () => void;
}

/** Turns pointers into taps on cells: one finger at a time, and none that began on a busy board. */
export function useCellInput(table: Table, onTap: OnTap): CellInput {
  const { settings } = useServices();
  const { controller, aim } = table;
  const positionNow = (): Position => controller.match.get().position;
  const pitch = (): number => table.measure().width / croppedGeometryOf(positionNow().rules).width;
  const press = useRef<Press | null>(null);
  const liftedAt = useRef(-Infinity);

  function cellUnder({ clientX, clientY }: PointerEvent): Cell | null {
    const { rules } = positionNow();
    const { x, y } = table.measure();
    const at = { x: (clientX - x) / pitch(), y: (clientY - y) / pitch() };
    const place = placeAt(croppedGeometryOf(rules), at);
    // A finger that has slid off a magnified board is over cells that nobody can see.
    const inView = document.elementFromPoint(clientX, clientY)?.closest('.board');
    return inView && place !== null && isCell(rules, place) ? place : null;
  }

  function needsConfirming(): boolean {
    const { confirm } = settings.get();
    return confirm === 'always' || (confirm === 'small' && pitch() < SMALL_CELL_PIXELS);
  }

  function release(): void {
    press.current = null;
    aim.point(null);
  }

  function abandon({ pointerId }: PointerEvent): void {
    if (!press.current || pointerId === press.current.pointerId) release();
  }

  const grid: HTMLAttributes<HTMLDivElement> = {
    onPointerDown(event) {
      // A thumb may rest anywhere else, but the board takes one finger at a time.
      if (event.button !== 0 || (press.current && !event.isPrimary)) return;
      release();
      if (!controller.acceptsMoves) return table.skipChain();
      press.current = { pointerId: event.pointerId, position: positionNow() };
      aim.point(cellUnder(event));
    },
    onPointerMove(event) {
      const follows = event.pointerType === 'mouse' || event.pointerId === press.current?.pointerId;
      if (follows) aim.point(controller.acceptsMoves ? cellUnder(event) : null);
    },
    onPointerUp(event) {
      liftedAt.current = event.timeStamp;
      if (event.pointerId !== press.current?.pointerId) return;
      const cell = press.current.position === positionNow() ? cellUnder(event) : null;
      release();
      if (cell !== null) onTap(cell, needsConfirming());
    },
    onPointerLeave: abandon,
    onPointerCancel: abandon,
    onContextMenu: (event) => event.preventDefault(),
  };

  function onCellClick(event: MouseEvent, cell: Cell): void {
    const echo = event.detail > 0 && event.timeStamp - liftedAt.current < CLICK_ECHO_MILLISECONDS;
    if (echo) return;
    if (table.playback.get().playing) table.skipChain();
    else onTap(cell, false);
  }
  return { grid, onCellClick, release };
}
