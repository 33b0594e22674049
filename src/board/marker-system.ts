import { grainDrawing } from '../art/grains';
import { GOLD } from '../art/palette';
import { WHITE } from '../core/color';
import { createLook, Layer, type Mark } from '../core/draw-list';
import type { Cell } from '../rules/grid';
import { cellsStolen, type Move } from '../rules/move';
import { CELL_SIZE } from './cells';
import { cellX, cellY, shapeAsCell } from './layout';
import { type Playback, seatColor } from './playback';
import type { Stage } from './stage';

const FRAME = createLook({ layer: Layer.effects, fill: 0, stroke: 3, halo: 4, heat: 0.7 });
const GHOST = createLook({ shape: 'sprite', layer: Layer.effects });

/** Marks the hinted cell, and what the move under the finger would do. */
export function MarkerSystem(stage: Stage): void {
  const { playback } = stage;
  if (!playback || playback.cascade) return;
  const { preview, hint } = playback.markers;
  if (preview) paintPreview(stage, playback, preview);
  if (hint !== null) paintHint(stage, playback, hint);
}

function frame(stage: Stage, { layout }: Playback, cell: Cell, size: number): Mark {
  const mark = stage.drawList.add(FRAME, cellX(layout, cell), cellY(layout, cell), 0);
  shapeAsCell(mark, layout, size);
  return mark;
}

/** Each cell that would be stolen shows the thief's grain, so that colour is not the only sign. */
function paintPreview(stage: Stage, playback: Playback, move: Move): void {
  const { layout } = playback;
  const { pitch } = layout;
  const drawing = grainDrawing(playback.cats[move.seat]);
  for (const cell of cellsStolen(move)) {
    const mark = frame(stage, playback, cell, CELL_SIZE);
    mark.color = seatColor(playback, move.seat);
    mark.fill = 0.28;
    const x = cellX(layout, cell) + pitch * 0.3;
    stage.drawList.add(GHOST, x, cellY(layout, cell) - pitch * 0.3, pitch * 0.36).drawing = drawing;
  }
  frame(stage, playback, move.cell, CELL_SIZE + 0.07).color = WHITE;
}

function paintHint(stage: Stage, playback: Playback, cell: Cell): void {
  frame(stage, playback, cell, CELL_SIZE + 0.05).color = GOLD;
  const spread = stage.calm ? 0.4 : (stage.time * 0.9) % 1;
  const ripple = frame(stage, playback, cell, CELL_SIZE + spread * 0.45);
  ripple.color = GOLD;
  ripple.alpha = (1 - spread) * 0.7;
  ripple.stroke = 2;
}
