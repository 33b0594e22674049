import { square } from '../../../../art/patterns';
import { fill, line, tube } from '../../../../art/shapes';
import { type Color, mixColors, WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, onCircle, type Point, TAU } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLine, paintSprite, tint } from '../../../../engine/brush';
import { FIELD } from '../../../game';
import { paintBand } from '../../../scenery';
import { CYAN } from './drawings';
import { type Flight, travelOf } from './flight';

const SIDES = 8;
/** The nearest is wide enough to fill a desktop's window. */
const RINGS = 12;
const FARTHEST_RADIUS = 17;
/** Each ring is this much larger than the one behind it. */
const PERSPECTIVE = 1.4;
const VANISHING_POINT = { x: FIELD.width / 2, y: 215 };
/** None is red, green or blue, so that the projectiles stand out. */
const HUES: readonly Color[] = [0x7a4dff, 0x9a45ff, 0xd040e0, 0x8a4df5];
const RINGS_PER_HUE = 9;
const FROST: Color = 0x5fd0ff;
const AMBER: Color = 0xff9a1f;

/** One side of a ring, as large as it is at PANEL_RADIUS, with its near edge at the bottom. */
const WALL_PANEL: Drawing = {
  width: 96,
  height: 36,
  parts: [
    fill('M-33 -14L33 -14 44.5 14 -44.5 14Z', WHITE, 0.13),
    fill('M-40.4 4L40.4 4 44.5 14 -44.5 14Z', WHITE, 0.1),
    line('M-44.5 14L44.5 14', WHITE, 1.6),
    line('M-9 -5L-3 -5M3 -5L9 -5', WHITE, 0.7),
  ],
};
const PANEL_RADIUS = 100;

const SPACE = createLook({ layer: Layer.sky, color: 0x07041c });
const HAZE = createLook({ shape: 'light', layer: Layer.sky, additive: 1 });
const PANEL = createLook({ drawing: WALL_PANEL, layer: Layer.sky, additive: 1 });
const STREAK = createLook({ shape: 'fade', layer: Layer.sky, additive: 1, color: 0xd8ccff });

const STARS = 44;
const RAIL = createLook({ layer: Layer.floor, additive: 1, color: CYAN });
const BRACKET: Drawing = square(48, tube('M22 0L8 0Q0 0 0 8L0 22', CYAN, 2.4));
const CORNERS = [
  { x: 0, y: 0 },
  { x: FIELD.width, y: 0 },
  { x: FIELD.width, y: FIELD.height },
  { x: 0, y: FIELD.height },
];

export function paintTunnel(state: Flight, list: DrawList): void {
  const { rush } = state.tunnel;
  const travel = travelOf(state);
  const end = centreAt(travel, 0);
  const hue = hueAt(state, travel + RINGS);
  paintBand(state.world, SPACE, -Infinity, Infinity);
  tint(list.add(HAZE, end.x, end.y + 40, 700, 900), hue, 0.2);
  tint(list.add(HAZE, end.x, end.y, 130), hue, 0.6).heat = 0.45;

  for (let ring = 0; ring < RINGS; ring++) paintRing(state, list, ring);

  for (let star = 0; star < STARS; star++) {
    const angle = scatter(star * 2) * TAU;
    const progress = (scatter(star * 2 + 1) + travel * 0.3) % 1;
    const radius = 20 + progress ** 2.4 * 640;
    const tail = onCircle(end, radius * (1 - Math.min(0.5, 0.05 + rush * 0.09)), angle);
    const streak = paintLine(list, STREAK, tail, onCircle(end, radius, angle), 0.7 + progress);
    streak.alpha = progress * 0.65;
  }
}

/** The edge of the lane in which the ship may fly, which glows where the ship comes near it. */
export function paintLane({ ship }: Flight, list: DrawList): void {
  CORNERS.forEach((corner, index) => {
    const next = CORNERS[(index + 1) % CORNERS.length];
    const axis = corner.x === next.x ? 'x' : 'y';
    const nearness = clamp(1 - Math.abs(ship[axis] - corner[axis]) / 90, 0, 1);
    paintLine(list, RAIL, corner, next, 1.4).alpha = 0.3 + nearness * 0.7;
    paintSprite(list, BRACKET, corner.x, corner.y, Layer.floor).angle = (index * TAU) / 4;
  });
}

/** The far end wanders while the near end stays put, so the tunnel seems to bend. */
function centreAt(travel: number, depth: number): Point {
  const bend = (1 - depth / RINGS) ** 1.5;
  return {
    x: VANISHING_POINT.x + Math.sin(travel * 0.21) * 62 * bend,
    y: VANISHING_POINT.y + Math.sin(travel * 0.13) * 40 * bend + (1 - bend) * 60,
  };
}

function paintRing(state: Flight, list: DrawList, ring: number): void {
  const travel = travelOf(state);
  const depth = ring + (travel % 1);
  // A ring keeps its serial number, and so its pattern of lit panels, as it comes nearer.
  const serial = Math.floor(travel) - ring + RINGS;
  const centre = centreAt(travel, depth);
  const radius = FARTHEST_RADIUS * PERSPECTIVE ** depth;
  const twist = travel * 0.04 + depth * 0.05 * Math.cos(travel * 0.08);
  const color = hueAt(state, serial);
  const alpha = clamp(depth / 3, 0, 1) * clamp(RINGS - depth, 0, 1) * (1 - (depth / RINGS) * 0.55);
  const scale = radius / PANEL_RADIUS;

  for (let side = 0; side < SIDES; side++) {
    const angle = twist + (side * TAU) / SIDES;
    const { x, y } = onCircle(centre, radius, angle);
    const panel = list.add(PANEL, x, y, WALL_PANEL.width * scale, WALL_PANEL.height * scale);
    const lit = (side + serial) % 2 === 0;
    tint(panel, color, alpha * (lit ? 1 : 0.45)).angle = angle - TAU / 4;
  }
}

function hueAt({ timers }: Flight, travel: number): Color {
  const stage = travel / RINGS_PER_HUE;
  const index = Math.floor(stage);
  const hue = mixColors(HUES[index % HUES.length], HUES[(index + 1) % HUES.length], stage % 1);
  const frosted = mixColors(hue, FROST, Math.min(1, timers.slow) * 0.7);
  return mixColors(frosted, AMBER, Math.min(1, timers.zoomies));
}
