import { GOLD } from '../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { TAU, onCircle } from '../../../core/geometry';
import { tint } from '../../../engine/brush';
import { paintCat } from '../../../engine/cat-actor';
import { FLAME_DRAWING, CYAN, SHIP_DRAWING } from './drawings';
import type { Survive } from './state';
import { SLOW, ZOOMIES } from './tuning';

const PILOT_SIZE = 43;
const TIMER_DOTS = 20;
const BUBBLE_SIZE = 84;

const BODY = createLook({ drawing: SHIP_DRAWING });
const JET = createLook({ drawing: FLAME_DRAWING, additive: 0.7 });
const DOT = createLook({ layer: Layer.effects, corner: 1e4 });
const RING = createLook({
  layer: Layer.effects,
  additive: 1,
  corner: 1e4,
  fill: 0.06,
  stroke: 1.6,
  halo: 5,
  heat: 0.4,
});

export function paintShip(state: Survive, list: DrawList): void {
  const { world, ship, pilot, lives } = state;
  if (lives > 0) paintHull(state, list);
  // With the ship gone, its pilot is left adrift and looms large.
  const size = PILOT_SIZE * (lives > 0 ? 1 : 1 + Math.min(1, pilot.reactionAge * 2));
  paintCat(world, { ...pilot, x: ship.x, y: ship.y, size, angle: ship.bank }, Layer.effects);
  if (lives > 0) paintAuras(state, list);
}

function paintHull({ world, ship, timers }: Survive, list: DrawList): void {
  const length = (timers.zoomies > 0 ? 60 : 34) + Math.sin(world.time * 31) * 4;
  const jet = onCircle(ship, 24 + length / 2, ship.bank + TAU / 4);
  list.add(JET, jet.x, jet.y, FLAME_DRAWING.width, length).angle = ship.bank;

  const hull = list.add(BODY, ship.x, ship.y, SHIP_DRAWING.width, SHIP_DRAWING.height);
  hull.angle = ship.bank;
  if (timers.mercy > 0 && timers.zoomies === 0) hull.alpha = 0.45 + Math.sin(world.time * 14) * 0.2;
}

function paintAuras({ ship, timers, shielded, blast }: Survive, list: DrawList): void {
  if (shielded) tint(list.add(RING, ship.x, ship.y, BUBBLE_SIZE), CYAN, 0.7);
  if (timers.zoomies > 0) tint(list.add(RING, ship.x, ship.y, ZOOMIES.radius * 2.2), GOLD, 1);

  const left = timers.zoomies / ZOOMIES.seconds || timers.slow / SLOW.seconds;
  for (let dot = 0; dot < left * TIMER_DOTS; dot++) {
    const at = onCircle(ship, BUBBLE_SIZE / 2 + 7, (dot / TIMER_DOTS - 0.25) * TAU);
    tint(list.add(DOT, at.x, at.y, 3.5), GOLD, 0.9);
  }

  if (!blast) return;
  const ring = list.add(RING, blast.x, blast.y, blast.radius * 2);
  tint(ring, GOLD, 1 - (blast.radius / blast.reach) ** 2).stroke = 4;
}
