import type { Drawing } from '../core/drawing';

const MOST_PIPS = 4;
const PITCH = 16;

function drawPips(limit: number, filled: number): Drawing {
  const parts = Array.from({ length: limit }, (_, pip) => ({
    d: `M${(pip - (limit - 1) / 2) * PITCH - 4} 0h8`,
    stroke: '#fff',
    strokeWidth: 4.4,
    opacity: pip < filled ? 1 : 0.27,
  }));
  return { width: MOST_PIPS * PITCH + 2, height: 6, parts };
}

/** By a cell's limit, then by its grains: a white row of pips, drawn as one sprite. */
export const PIP_ROWS: readonly (readonly Drawing[])[] = Array.from(
  { length: MOST_PIPS + 1 },
  (_, limit) => Array.from({ length: limit + 1 }, (__, filled) => drawPips(limit, filled)),
);
