import { grainDrawing } from '../art/grains';
import { PIP_ROWS } from '../art/pips';
import { PAW } from '../art/sprites';
import { WHITE } from '../core/color';
import { createLook, Layer } from '../core/draw-list';
import type { Drawing } from '../core/drawing';
import { TAU } from '../core/geometry';
import { quickCos, quickSin } from '../core/quick-sine';
import { liveEntities } from '../engine/entities';
import { holdsSteady } from './afterglow-system';
import { isHeld, REFUSAL_COLOR } from './cells';
import type { CellState } from './components';
import { cellX, cellY } from './layout';
import type { Playback } from './playback';
import type { Stage } from './stage';

// By the number of grains in the cell, as shares of the distance between cells.
const GRAIN_SIZES = [0, 0.4, 0.34, 0.31, 0.29, 0.25, 0.23, 0.21, 0.18, 0.165, 0.15, 0.14];
const ORBIT_RADII = [0, 0, 0.15, 0.17, 0.19, 0.21, 0.22, 0.23, 0.24, 0.245, 0.25, 0.25];
/** Where things lie in a cell. The grains sit above the middle, to leave room for the pips. */
const INSIDES = {
  square: { grainRise: 0.045, grainScale: 1, pipDrop: 0.345, paw: { x: -0.3, y: -0.3 } },
  hexagon: { grainRise: 0.04, grainScale: 0.86, pipDrop: 0.31, paw: { x: 0, y: -0.41 } },
};
const PIP_WIDTH = 0.64;
const EMPTY_PIP_COLOR = 0xb0a4ff;

const GRAIN = createLook({ shape: 'sprite' });
/** The ghost of a grain, which shows by its shape whose a held cell is. */
const CLAIM = createLook({ shape: 'sprite', alpha: 0.4, additive: 1 });
const CLAIM_SIZE = 0.2;
const PIPS = createLook({ shape: 'sprite' });
const BAR = createLook({ corner: 1e4 });
const BLAZE = createLook({ shape: 'light', layer: Layer.floor, additive: 1, heat: 0.7 });
const PAW_PRINT = createLook({ drawing: PAW, angle: -0.4 });

/** Draws what lies in the cells: grains, pips, the last move's paw print and refusals. */
export function GrainSystem(stage: Stage): void {
  const { playback } = stage;
  if (!playback) return;
  const { pitch, geometry } = playback.layout;
  const { grainRise, grainScale, pipDrop } = INSIDES[geometry.outline];
  const drawings = playback.cats.map(grainDrawing);
  for (const entity of liveEntities(stage, stage.Cell)) {
    const state = stage.Cell[entity];
    const x = stage.Position.x[entity];
    const y = stage.Position.y[entity];
    if (state.glow > 0 && (stage.glows || !playback.cascade)) paintBlaze(stage, state, x, y, pitch);
    paintPips(stage, state, x, y + pitch * pipDrop, pitch);
    paintGrains(stage, state, x, y - pitch * grainRise, pitch * grainScale, drawings[state.owner]);
    if (isHeld(playback, state)) {
      const claim = stage.drawList.add(CLAIM, x, y - pitch * grainRise, pitch * CLAIM_SIZE);
      claim.drawing = drawings[state.owner];
    }
    if (state.refusal > 0) paintCross(stage, state, x, y, pitch);
  }
  paintLastMove(stage, playback);
}

function paintBlaze(stage: Stage, state: CellState, x: number, y: number, pitch: number): void {
  const overfull = state.grains >= state.limit && !stage.playback?.cascade;
  const flare = overfull ? 1.9 + Math.sin(stage.time * 4 + state.cell * 2) * 0.2 : 1.4;
  const blaze = stage.drawList.add(BLAZE, x, y, pitch * flare);
  blaze.color = state.color;
  blaze.alpha = state.glow * (overfull ? 0.85 : 0.3);
}

function paintPips(stage: Stage, state: CellState, x: number, y: number, pitch: number): void {
  const pips = stage.drawList.add(PIPS, x, y, pitch * PIP_WIDTH);
  pips.drawing = PIP_ROWS[state.limit][Math.min(state.grains, state.limit)];
  pips.height = Math.max(
    Math.min(3, pitch * 0.1),
    (pips.width * pips.drawing.height) / pips.drawing.width,
  );
  pips.color = state.owned > 0.3 ? state.color : EMPTY_PIP_COLOR;
}

function paintGrains(
  stage: Stage,
  state: CellState,
  x: number,
  y: number,
  pitch: number,
  drawing: Drawing,
): void {
  const { time } = stage;
  const calm = holdsSteady(stage);
  const count = Math.min(state.grains, GRAIN_SIZES.length - 1);
  const tremble = calm ? 0 : pitch * (state.ready * 0.013 + state.swell * 0.02);
  const radius = pitch * ORBIT_RADII[count] * (1 - state.swell * 0.4);
  const size = pitch * GRAIN_SIZES[count] * (calm ? 1 : 1 + state.bump * state.bump * 0.55);
  const turn = state.cell * 2.4 + time * (0.35 + count * 0.22);
  for (let grain = 0; grain < count; grain++) {
    const angle = turn + (grain / count) * TAU;
    const phase = state.cell + grain * 2.1;
    const across = quickCos(angle) * radius + quickSin(time * 43 + phase) * tremble;
    const down = quickSin(angle) * radius + quickCos(time * 37 + phase * 1.7) * tremble;
    const mark = stage.drawList.add(GRAIN, x + across, y + down, size);
    mark.drawing = drawing;
    mark.heat = state.swell * 0.6;
  }
}

function paintCross(stage: Stage, state: CellState, x: number, y: number, pitch: number): void {
  for (const angle of [Math.PI / 4, -Math.PI / 4]) {
    const bar = stage.drawList.add(BAR, x, y, pitch * 0.72, pitch * 0.07);
    bar.layer = Layer.effects;
    bar.angle = angle;
    bar.color = WHITE;
    bar.alpha = Math.min(1, state.refusal * 2.5);
    const edging = stage.drawList.add(bar, x, y, pitch * 0.76, pitch * 0.11);
    edging.color = REFUSAL_COLOR;
    edging.layer = Layer.pieces;
  }
}

function paintLastMove(stage: Stage, { layout, lastCell }: Playback): void {
  if (lastCell === null) return;
  const { paw } = INSIDES[layout.geometry.outline];
  const x = cellX(layout, lastCell) + paw.x * layout.pitch;
  const y = cellY(layout, lastCell) + paw.y * layout.pitch;
  stage.drawList.add(
    PAW_PRINT,
    x,
    y,
    Math.max(Math.min(10, layout.pitch * 0.4), layout.pitch * 0.23),
  );
}
