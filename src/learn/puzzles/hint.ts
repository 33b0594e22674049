import type { Cell } from '../../rules/grid';
import { isReady, type Position } from '../../rules/position';
import type { Progress } from './attempt';

/** First the winning move's row, counting from 1, and whether it topples. Then its cell. */
export type Hint =
  | { readonly kind: 'topple' | 'quiet'; readonly row: number }
  | { readonly kind: 'cell'; readonly cell: Cell };

export function hintAt(position: Position, { slips, made, winning }: Progress): Hint | null {
  const hintLevel = slips.hints.at(made) ?? 0;
  if (hintLevel === 0 || winning === null) return null;
  if (hintLevel > 1) return { kind: 'cell', cell: winning };
  const row = Math.floor(winning / position.rules.cols) + 1;
  return { kind: isReady(position, winning) ? 'topple' : 'quiet', row };
}
