import { createLook, Layer } from '../core/draw-list';
import { quickSin } from '../core/quick-sine';
import { type Cell, gridOf, NOWHERE } from '../rules/grid';
import { cellX, cellY, shapeAsCell } from './layout';
import type { Playback } from './playback';
import type { Stage } from './stage';
import { isMagnified } from './view-system';

const PLATE = createLook({ layer: Layer.sky, color: 0x07041a, fill: 0.78 });
const GATE = createLook({ layer: Layer.floor, color: 0x7fe9d8, corner: 1e4, halo: 2.5, heat: 0.6 });

/** What lies under and round the cells. */
export function paintGround(stage: Stage, playback: Playback): void {
  paintPlate(stage, playback);
  if (playback.rules.wrap) paintGates(stage, playback);
}

/** Whether a grain that goes this way leaves one side of the board to enter at the other. */
export function crossesSide({ rules, layout }: Playback, from: Cell, direction: number): boolean {
  const to = gridOf(rules).exits[from][direction];
  const { centres, steps } = layout.geometry;
  if (to === NOWHERE) return false;
  const across = centres[to].x - centres[from].x - steps[direction].x;
  const down = centres[to].y - centres[from].y - steps[direction].y;
  return Math.abs(across) + Math.abs(down) > 0.5;
}

/** Dark glass, so that no star can be mistaken for a grain. A hole has none, and shows open space. */
function paintPlate({ drawList }: Stage, playback: Playback): void {
  const { rules, layout } = playback;
  const { cells, size } = gridOf(rules);
  if (rules.hex || cells.length < size || isMagnified(playback)) {
    for (const cell of cells) {
      shapeAsCell(drawList.add(PLATE, cellX(layout, cell), cellY(layout, cell), 0), layout, 1);
    }
    return;
  }
  const width = layout.geometry.width * layout.pitch;
  const height = layout.geometry.height * layout.pitch;
  const plate = drawList.add(PLATE, layout.x + width / 2, layout.y + height / 2, width, height);
  plate.corner = layout.pitch * 0.24;
}

/** A bar of light on each side of a cell that leads round to the far side. */
function paintGates({ drawList, time }: Stage, playback: Playback): void {
  const { layout, rules } = playback;
  const { pitch, geometry } = layout;
  for (const cell of gridOf(rules).cells) {
    geometry.steps.forEach(({ x, y }, direction) => {
      if (!crossesSide(playback, cell, direction)) return;
      const across = cellX(layout, cell) + x * pitch * 0.51;
      const down = cellY(layout, cell) + y * pitch * 0.51;
      const gate = drawList.add(GATE, across, down, 1, pitch * (rules.hex ? 0.3 : 0.46));
      gate.angle = Math.atan2(y, x);
      gate.stroke = Math.min(2, pitch * 0.04);
      gate.alpha = 0.7 + 0.2 * quickSin(time * 1.6);
    });
  }
}
