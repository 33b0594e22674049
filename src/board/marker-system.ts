import { grainDrawing } from '../art/grains';
import { GOLD } from '../art/palette';
import { WHITE } from '../core/color';
import { createLook, Layer, type Mark } from '../core/draw-list';
import { patch } from '../core/store';
import type { Cell } from '../rules/grid';
import { cellsStolen, type Move, playMove } from '../rules/move';
import { isLegal } from '../rules/position';
import { CELL_SIZE } from './cells';
import { cellX, cellY } from './layout';
import { acceptsMoves } from './play';
import { seatColor } from './seat-color';
import type { Stage } from './stage';
import type { Table } from './table';

/** A plain tap is over sooner, and so never flashes a preview. */
const HOLD_SECONDS = 0.28;

const FRAME = createLook({ layer: Layer.effects, fill: 0, stroke: 3, halo: 4, heat: 0.7 });
const GHOST = createLook({ shape: 'sprite', layer: Layer.effects });

/** Marks the hinted cell, and what the move under the finger would do. */
export function MarkerSystem(stage: Stage): void {
  const { table } = stage;
  if (!table) return;
  updatePreview(stage, table);
  const { preview, hint } = table.view.get();
  if (table.cascade) return;
  if (preview) paintPreview(stage, table, preview);
  if (typeof hint === 'number') paintHint(stage, table, hint);
}

function updatePreview(stage: Stage, table: Table): void {
  const { selected, preview } = table.view.get();
  const { position } = table.match.get();
  table.secondsPointed = table.pointed === null ? 0 : table.secondsPointed + stage.delta;
  const held = table.secondsPointed >= HOLD_SECONDS;
  if (table.pointed !== null && !held) stage.moving = true;

  const cell = held ? table.pointed : selected;
  if (cell === null || !acceptsMoves(table) || !isLegal(position, cell)) {
    if (preview) patch(table.view, { preview: null });
  } else if (preview?.cell !== cell || preview.before !== position) {
    patch(table.view, { preview: playMove(position, cell) });
  }
}

function frame(stage: Stage, { layout }: Table, cell: Cell, size: number): Mark {
  const mark = stage.drawList.add(
    FRAME,
    cellX(layout, cell),
    cellY(layout, cell),
    layout.pitch * size,
  );
  mark.corner = layout.pitch * 0.2;
  return mark;
}

/** Each cell that would be stolen shows the thief's grain, so that colour is not the only sign. */
function paintPreview(stage: Stage, table: Table, move: Move): void {
  const { layout } = table;
  const { pitch } = layout;
  const drawing = grainDrawing(table.match.get().record.players[move.seat].cat);
  for (const cell of cellsStolen(move)) {
    const mark = frame(stage, table, cell, CELL_SIZE);
    mark.color = seatColor(table, move.seat);
    mark.fill = 0.28;
    const x = cellX(layout, cell) + pitch * 0.3;
    stage.drawList.add(GHOST, x, cellY(layout, cell) - pitch * 0.3, pitch * 0.36).drawing = drawing;
  }
  frame(stage, table, move.cell, CELL_SIZE + 0.07).color = WHITE;
}

function paintHint(stage: Stage, table: Table, cell: Cell): void {
  frame(stage, table, cell, CELL_SIZE + 0.05).color = GOLD;
  const spread = stage.calm ? 0.4 : (stage.time * 0.9) % 1;
  const ripple = frame(stage, table, cell, CELL_SIZE + spread * 0.45);
  ripple.color = GOLD;
  ripple.alpha = (1 - spread) * 0.7;
  ripple.stroke = 2;
}
