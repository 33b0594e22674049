import { GOLD } from '../../../../art/palette';
import { WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer, type Mark } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, onCircle, type Point, TAU } from '../../../../core/geometry';
import { paintLine, paintSprite, tint } from '../../../../engine/brush';
import { paintCat } from '../../../../engine/cat-actor';
import { circleOf, liveEntities } from '../../../../engine/entities';
import { RING } from '../../../../engine/particle-styles';
import { type BannerLine, paintBanner } from '../../../banner';
import { FIELD } from '../../../game';
import { isWallWarp } from '../rules/shots';
import { clockOf, outsideBy, type Shot } from '../rules/state';
import { ENTRY, SLOW, WARP, ZOOMIES } from '../rules/tuning';
import { WORDS } from '../words';
import {
  CYAN,
  FISH_DRAWING,
  FLAME_DRAWING,
  POWER_DRAWINGS,
  SHIP_DRAWING,
  SHOT_COLORS,
  SHOT_DRAWINGS,
  WARNING,
} from './drawings';
import type { Flight } from './flight';
import { paintLane, paintTunnel } from './tunnel';

const WARNING_INSET = 14;
const SIGHT_LENGTH = 640;
const TAIL_SECONDS = 0.22;
const BANNER_SECONDS = 1.7;
const SAW_SPIN = 7;

const GLOW = createLook({ shape: 'light', layer: Layer.floor, additive: 1 });
const BEAM = createLook({ shape: 'fade', layer: Layer.floor, additive: 1 });
const CHEVRONS = createLook({ drawing: WARNING, layer: Layer.front });
const OBJECTIVE: readonly BannerLine[] = [
  [WORDS.objective, 26, GOLD],
  [WORDS.goal, 64, CYAN],
];

const PILOT_SIZE = 43;
const TIMER_DOTS = 20;
const BUBBLE_SIZE = 84;
const JET = createLook({ drawing: FLAME_DRAWING, additive: 0.7 });
const DOT = createLook({ layer: Layer.effects, corner: 1e4 });
const AURA = createLook({ ...RING.look, fill: 0.06, stroke: 1.6, heat: 0.4 });

export function paintFlight(state: Flight, list: DrawList): void {
  paintTunnel(state, list);
  paintLane(state, list);
  paintPickups(state, list);
  paintShots(state, list);
  paintShip(state, list);
  if (state.steps > 0 && state.lives > 0) paintNews(state);
}

/** Things come out of the dark at the lane's edge, and go back into it. */
function presenceAt(at: Point): number {
  return clamp(1 - outsideBy(at) / ENTRY.outside, 0, 1);
}

function paintPiece(list: DrawList, drawing: Drawing, at: Point): Mark {
  return tint(paintSprite(list, drawing, at.x, at.y, Layer.pieces), WHITE, presenceAt(at));
}

function paintPickups({ world, Fish, PowerUp }: Flight, list: DrawList): void {
  for (const entity of liveEntities(world, Fish)) {
    const at = circleOf(world, entity);
    paintPiece(list, FISH_DRAWING, at).angle = Math.sin(world.time * 8 + at.x) * 0.25;
  }
  for (const entity of liveEntities(world, PowerUp)) {
    const at = circleOf(world, entity);
    const { alpha } = paintPiece(list, POWER_DRAWINGS[PowerUp[entity]], at);
    tint(list.add(GLOW, at.x, at.y, 105 + Math.sin(world.time * 5) * 14), GOLD, alpha * 0.4);
  }
}

function paintShots(state: Flight, list: DrawList): void {
  const { world } = state;
  // The saws of a chain share one warning, as several would add up to a blur.
  const warnedHeadings = new Set<number>();
  for (const entity of liveEntities(world, state.Shot)) {
    const shot = state.Shot[entity];
    const at = circleOf(world, entity);
    if (shot.wait > 0) {
      if (!warnedHeadings.has(shot.heading)) paintWarning(list, shot, at);
      if (shot.kind === 'saw') warnedHeadings.add(shot.heading);
      continue;
    }
    const color = SHOT_COLORS[shot.kind];
    const tail = {
      x: at.x - world.Velocity.x[entity] * TAIL_SECONDS,
      y: at.y - world.Velocity.y[entity] * TAIL_SECONDS,
    };
    const body = paintPiece(list, SHOT_DRAWINGS[shot.kind], at);
    body.angle = shot.kind === 'saw' ? world.time * SAW_SPIN : shot.heading;
    tint(paintLine(list, BEAM, tail, at, 5), color, body.alpha * 0.6);
    tint(list.add(GLOW, at.x, at.y, 58), color, body.alpha * 0.4);
  }
}

function paintWarning(list: DrawList, shot: Shot, entry: Point): void {
  const color = SHOT_COLORS[shot.kind];
  const urgency = clamp(1 - shot.wait, 0, 1);
  const ahead = onCircle(entry, ENTRY.outside + WARNING_INSET, shot.heading);
  const x = clamp(ahead.x, WARNING_INSET, FIELD.width - WARNING_INSET);
  const y = Math.max(ahead.y, WARNING_INSET);
  tint(list.add(GLOW, x, y, 50 + urgency * 40), color, 0.3 + urgency * 0.3);
  tint(list.add(CHEVRONS, x, y, 26), color, 1).angle = shot.heading;

  if (shot.kind !== 'dart') return;
  const far = onCircle(entry, SIGHT_LENGTH, shot.heading);
  tint(paintLine(list, BEAM, far, entry, 1.2 + urgency), color, 0.4 + urgency * 0.5);
}

function paintNews(state: Flight): void {
  const { world, warp } = state;
  const clock = clockOf(state);
  const x = FIELD.width / 2;
  if (clock < 0) return paintBanner(world, OBJECTIVE, { x, y: 165 }, { left: -clock });

  const age = clock - (warp - 1) * WARP.seconds;
  const lines: BannerLine[] = [[WORDS.warp(warp), 30, CYAN]];
  if (isWallWarp(warp)) lines.push([WORDS.wall, 22, GOLD]);
  paintBanner(world, lines, { x, y: 80 }, { age, left: BANNER_SECONDS - age, alpha: 0.9 });
}

function paintShip(state: Flight, list: DrawList): void {
  const { world, ship, pilot, lives } = state;
  if (lives > 0) paintHull(state, list);
  // With the ship gone, its pilot is left adrift and looms large.
  const size = PILOT_SIZE * (lives > 0 ? 1 : 1 + Math.min(1, pilot.reactionAge * 2));
  paintCat(world, { ...pilot, x: ship.x, y: ship.y, size }, Layer.effects);
  if (lives > 0) paintAuras(state, list);
}

function paintHull({ world, ship, pilot, timers }: Flight, list: DrawList): void {
  const length = (timers.zoomies > 0 ? 60 : 34) + Math.sin(world.time * 31) * 4;
  const jet = onCircle(ship, 24 + length / 2, pilot.angle + TAU / 4);
  list.add(JET, jet.x, jet.y, FLAME_DRAWING.width, length).angle = pilot.angle;

  const hull = paintPiece(list, SHIP_DRAWING, ship);
  hull.angle = pilot.angle;
  if (timers.mercy > 0 && timers.zoomies === 0) hull.alpha = 0.45 + Math.sin(world.time * 14) * 0.2;
}

function paintAuras({ ship, timers, shielded, blast }: Flight, list: DrawList): void {
  if (shielded) tint(list.add(AURA, ship.x, ship.y, BUBBLE_SIZE), CYAN, 0.7);
  if (timers.zoomies > 0) tint(list.add(AURA, ship.x, ship.y, ZOOMIES.radius * 2.2), GOLD, 1);

  const left = timers.zoomies / ZOOMIES.seconds || timers.slow / SLOW.seconds;
  for (let dot = 0; dot < left * TIMER_DOTS; dot++) {
    const at = onCircle(ship, BUBBLE_SIZE / 2 + 7, (dot / TIMER_DOTS - 0.25) * TAU);
    tint(list.add(DOT, at.x, at.y, 3.5), GOLD, 0.9);
  }

  if (!blast) return;
  const ring = list.add(AURA, blast.x, blast.y, blast.radius * 2);
  tint(ring, GOLD, 1 - (blast.radius / blast.reach) ** 2).stroke = 4;
}
