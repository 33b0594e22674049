import type { Drawing } from '../core/drawing';

const MOST_PIPS = 6;
const ROW_WIDTH = 64;
/** Longer rows than this are squeezed into the same width. */
const ROOMY_PIPS = 4;

function drawPips(limit: number, filled: number): Drawing {
  const pitch = ROW_WIDTH / Math.max(limit, ROOMY_PIPS);
  const length = pitch - 8;
  const parts = Array.from({ length: limit }, (_, pip) => ({
    d: `M${(pip - (limit - 1) / 2) * pitch - length / 2} 0h${length}`,
    stroke: '#fff',
    strokeWidth: limit > ROOMY_PIPS ? 5.4 : 4.4,
    opacity: pip < filled ? 1 : 0.27,
  }));
  return { width: ROW_WIDTH + 2, height: 6, parts };
}

/** By a cell's limit, then by its grains: a white row of pips, drawn as one sprite. */
export const PIP_ROWS: readonly (readonly Drawing[])[] = Array.from(
  { length: MOST_PIPS + 1 },
  (_, limit) => Array.from({ length: limit + 1 }, (__, filled) => drawPips(limit, filled)),
);
