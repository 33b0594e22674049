import { clamp } from '../../core/geometry';
import type { Cell } from '../../rules/grid';
import { MAX_SIDE, type RuleSet } from '../../rules/rule-set';

const STEPS: Readonly<Partial<Record<string, readonly [across: number, down: number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-MAX_SIDE, 0],
  End: [MAX_SIDE, 0],
  PageUp: [0, -MAX_SIDE],
  PageDown: [0, MAX_SIDE],
};

/** Where a key takes the focus from `cell`; null for a key that moves nothing. */
export function cellAfterKey({ cols, rows }: RuleSet, cell: Cell, key: string): Cell | null {
  const step = STEPS[key];
  if (!step) return null;
  const col = clamp((cell % cols) + step[0], 0, cols - 1);
  const row = clamp(Math.floor(cell / cols) + step[1], 0, rows - 1);
  return row * cols + col;
}
