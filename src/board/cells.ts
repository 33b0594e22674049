import { type Color, mixColors } from '../core/color';
import { Layer, type Look } from '../core/draw-list';
import { clamp, lerp } from '../core/geometry';
import { quickSin } from '../core/quick-sine';
import { ease } from '../engine/ease';
import { liveEntities } from '../engine/entities';
import { attach, setVector, spawnVisible } from '../engine/world';
import { gridOf } from '../rules/grid';
import { NOBODY } from '../rules/position';
import { holdsSteady } from './afterglow-system';
import type { CellState } from './components';
import { cellX, cellY, fitLayout, type Layout, shapeAsCell } from './layout';
import { paintGround } from './ground';
import { type Playback, seatColor } from './playback';
import type { Stage } from './stage';
import { SWELL_SHARE } from './wave-timing';

/** A cell's side, as a share of the distance between cells. */
export const CELL_SIZE = 0.9;
export const REFUSAL_COLOR: Color = 0xff4444;

const EMPTY_COLOR: Color = 0x5a4bc4;
/** How much of its owner's colour a cell keeps while it is held with no grains. */
const HELD_GLOW = 0.75;
/** Where the cells alone tell the board's shape, empty ones are lit more brightly. */
const SHAPED_EMPTY_COLOR: Color = 0x9a8cff;
/** How much of the mover's colour empty cells take. More would turn them grey under a yellow cat. */
const TURN_TINT = 0.12;
const BUMP_SECONDS = 0.32;
const REFUSAL_SECONDS = 0.7;
const HEAT_SECONDS = 0.9;

export function spawnCells(stage: Stage, playback: Playback): void {
  const still = { owned: 0, ready: 0, heat: 0, glow: 0, swell: 0, bump: 0, refusal: 0, pointed: 0 };
  const grid = gridOf(playback.rules);
  for (const cell of grid.cells) {
    const limit = grid.limit[cell];
    const entity = spawnVisible(stage, { layer: Layer.floor });
    const state = { cell, limit, grains: 0, owner: NOBODY, color: EMPTY_COLOR, ...still };
    attach(stage, entity, stage.Cell, state);
    playback.cells[cell] = entity;
  }
}

/** Brings each cell's entity into line with the board that is being shown. */
export function CellSystem(stage: Stage): void {
  const { playback } = stage;
  const mover = playback?.mover ?? NOBODY;
  stage.sky.glow = ease(stage, stage.sky.glow, mover === NOBODY ? 0 : 1, 4);
  if (!playback) return;
  const { layout } = playback;
  fitLayout(layout, playback.measure());
  const turnColor = mover === NOBODY ? EMPTY_COLOR : seatColor(playback, mover);
  stage.sky.tint = stage.calm ? turnColor : fadeColor(stage, stage.sky.tint, turnColor, 7);
  const isShaped = playback.rules.hex || playback.rules.map !== undefined;
  const untinted = isShaped ? SHAPED_EMPTY_COLOR : EMPTY_COLOR;
  const emptyColor = mixColors(untinted, stage.sky.tint, TURN_TINT);

  paintGround(stage, playback);

  for (const entity of liveEntities(stage, stage.Cell)) {
    const state = stage.Cell[entity];
    readBoard(playback, state);
    animate(stage, playback, state);
    const wobble = stage.calm ? 0 : quickSin(state.refusal * 26) * state.refusal * 0.09;
    const x = cellX(layout, state.cell) + wobble * layout.pitch;
    setVector(stage.Position, entity, x, cellY(layout, state.cell));
    dress(stage, stage.Look[entity], state, layout, emptyColor);
  }
}

export function isHeld({ rules }: Playback, { owner, grains }: CellState): boolean {
  return Boolean(rules.hold) && owner !== NOBODY && grains === 0;
}

function readBoard(playback: Playback, state: CellState): void {
  const { cascade, board } = playback;
  state.grains = board.grains[state.cell];
  state.owner = board.owners[state.cell];
  state.swell = 0;
  if (!cascade || state.grains < state.limit) return;
  if (cascade.burst) {
    state.grains = cascade.move.before.rules.topple === 'spill' ? 0 : state.grains - state.limit;
  } else {
    state.swell = cascade.progress / SWELL_SHARE;
  }
}

function animate(stage: Stage, playback: Playback, state: CellState): void {
  const { delta } = stage;
  if (state.owner !== NOBODY) {
    const color = seatColor(playback, state.owner);
    state.color =
      stage.calm || state.owned < 0.1 ? color : fadeColor(stage, state.color, color, 16);
  }
  // A winning board may keep overfull cells, which go on blazing.
  if (!playback.cascade && state.grains >= state.limit) state.heat = 1;
  else state.heat = Math.max(0, state.heat - delta / HEAT_SECONDS);
  state.bump = Math.max(0, state.bump - delta / BUMP_SECONDS);
  state.refusal = Math.max(0, state.refusal - delta / REFUSAL_SECONDS);
  if (state.bump + state.refusal > 0 || (state.heat > 0 && state.heat < 1)) stage.moving = true;

  const hot = state.heat > 0.5;
  state.glow = ease(stage, state.glow, Math.min(1, state.heat * 2), 9);
  const held = isHeld(playback, state) ? HELD_GLOW : 0;
  state.owned = ease(stage, state.owned, state.grains > 0 || hot ? 1 : held, 14);
  state.ready = ease(stage, state.ready, Number(state.grains >= state.limit - 1 || hot), 10);
  state.pointed = ease(stage, state.pointed, Number(playback.markers.pointed === state.cell), 22);
}

function dress(stage: Stage, look: Look, state: CellState, layout: Layout, empty: Color): void {
  const { pitch } = layout;
  const { owned, ready, glow, pointed, refusal, bump, swell } = state;
  const pulse = holdsSteady(stage) ? 0 : quickSin(bump * Math.PI) * 0.06 + swell * swell * 0.16;
  const tube = clamp(pitch / 70, 0.55, 1.5);
  shapeAsCell(look, layout, CELL_SIZE * (1 + pulse - pointed * 0.03));
  look.color = mixColors(mixColors(empty, state.color, owned), REFUSAL_COLOR, Math.sqrt(refusal));
  look.alpha = lerp(0.6, 0.7, owned) + Math.max(ready, pointed, refusal) * 0.3;
  look.stroke = Math.max(1, tube * (1.3 + owned * 0.3 + ready * 1.5 + pointed));
  look.heat = ready * 0.8;
  look.fill = 0.13 + owned * 0.06 + glow * 0.14 + pointed * 0.12 + refusal * 0.2;
  look.halo = pitch * (owned * 0.025 + ready * 0.028);
}

function fadeColor(stage: Stage, from: Color, to: Color, rate: number): Color {
  return from === to ? to : mixColors(from, to, 1 - Math.exp(-rate * stage.delta));
}
