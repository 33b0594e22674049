import { GOLD } from '../../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, headingTo, onCircle, TAU } from '../../../../core/geometry';
import { speedOf } from '../../../../engine/ball';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { isSolid, type Vacuum, vacuumsOf } from '../rules/state';
import { ARRIVAL, BOSSES, FLOOR, isBoss, SUCTION } from '../rules/tuning';
import { VACUUM_COLORS } from './colors';
import type { Night } from './night';
import { BEAM, BODIES, BRUSH, CHEVRON, DASHES, FACES, STARS, SWIRL } from './vacuum-drawings';

/** Drawings have their noses down, and headings count from the right. */
const NOSE = TAU / 4;
const WAKE_SECONDS = 0.3;
const SHRINK_SECONDS = 0.25;
const CHEVRON_SPACING = 34;

const WAKE = createLook({ layer: Layer.floor, shape: 'fade', additive: 1 });
const WIND = createLook({ layer: Layer.floor, drawing: SWIRL, color: VACUUM_COLORS.cyclone });

export function paintVacuums(kitchen: Night, list: DrawList): void {
  for (const vacuum of vacuumsOf(kitchen)) {
    const attacking = vacuum.mode === 'warn' || vacuum.mode === 'strike';
    if (vacuum.mode === 'coming') paintOmen(kitchen, vacuum, list);
    if (isSolid(vacuum)) paintWorks(kitchen, vacuum, list);
    if (attacking && vacuum.kind === 'ram') paintLane(vacuum, list);
    if (attacking && vacuum.kind === 'cyclone') paintSuction(kitchen, vacuum, list);
    paintBody(kitchen, vacuum, list);
  }
}

/** A ring closes in on the sleeper, and it wakes when the two meet. */
function paintOmen({ world }: Night, { x, y, kind, radius, left }: Vacuum, list: DrawList): void {
  const wait = Math.min(1, left / ARRIVAL.warningSeconds);
  const ring = paintSprite(list, DASHES, x, y, Layer.floor, (radius + 7 + wait * 14) / 29);
  tint(ring, VACUUM_COLORS[kind], 1 - wait * 0.4).angle = world.time;
}

/** The wake shows its momentum, and the headlamp where it is trying to go. */
function paintWorks({ world }: Night, vacuum: Vacuum, list: DrawList): void {
  const { x, y, kind, radius, velocity, heading, mode } = vacuum;
  const color = VACUUM_COLORS[kind];
  const tail = { x: x - velocity.x * WAKE_SECONDS, y: y - velocity.y * WAKE_SECONDS };
  if (speedOf(vacuum) > 1) tint(paintLine(list, WAKE, tail, vacuum, radius * 1.7), color, 0.3);
  tint(paintLight(list, vacuum, radius * 5, Layer.floor), color, 0.35);
  if (mode === 'dizzy') {
    tint(paintSprite(list, STARS, x, y, Layer.effects, radius / 13), GOLD).angle = world.time * 6;
    return;
  }
  if (isBoss(kind)) return;
  const ahead = onCircle(vacuum, 42, heading);
  const beam = tint(paintSprite(list, BEAM, ahead.x, ahead.y, Layer.floor), color, 0.17);
  beam.angle = heading - NOSE;
  beam.additive = 1;
  for (const side of [-1, 1]) {
    const at = onCircle(vacuum, radius + 1, heading + side * 0.85);
    tint(paintSprite(list, BRUSH, at.x, at.y, Layer.floor), color).angle = world.time * side * 13;
  }
}

function paintBody(kitchen: Night, vacuum: Vacuum, list: DrawList): void {
  const { calm, time } = kitchen.world;
  const { x, y, kind, mode, left, radius } = vacuum;
  const jolt = kitchen.jolts.get(vacuum) ?? 0;
  const size = mode === 'flat' ? clamp(left / SHRINK_SECONDS, 0.01, 1) : 1;
  const squash = calm ? 0 : jolt * 0.22 * Math.cos((1 - jolt) * 11);
  const rattle = mode === 'warn' ? Math.sin(time * 50) * 1.5 : 0;
  const alpha = isSolid(vacuum) ? 1 : 0.55;

  const body = paintSprite(list, BODIES[kind], x + rattle, y, Layer.pieces, size);
  body.width *= 1 + squash;
  body.height *= 1 - squash;
  body.angle = vacuum.heading - NOSE + (mode === 'dizzy' && !calm ? left * left * 5 : 0);
  if (kind === 'cyclone') body.angle = time * (mode === 'strike' ? 11 : 2.5);
  body.alpha = alpha;

  const gaze = onCircle(vacuum, mode === 'prowl' ? 1.5 : 0, headingTo(vacuum, kitchen.cat));
  const scale = size * (isBoss(kind) ? radius / 16.5 : 1);
  paintSprite(list, faceOf(kitchen, vacuum), gaze.x, gaze.y, Layer.pieces, scale).alpha = alpha;
}

function faceOf({ lives }: Night, vacuum: Vacuum): Drawing {
  const { kind, mode, fooled } = vacuum;
  if (!isSolid(vacuum)) return FACES.asleep;
  if (lives === 0) return FACES.gloating;
  if (mode === 'dizzy') return FACES.dizzy;
  if (mode === 'strike') return FACES.howling;
  return fooled > 0 && !isBoss(kind) ? FACES.fooled : FACES[kind];
}

/** Arrows along the charge, which light up one by one until it begins. */
function paintLane(vacuum: Vacuum, list: DrawList): void {
  const ready = vacuum.mode === 'warn' ? 1 - vacuum.left / BOSSES.ram.warn : 1;
  for (let index = 1; ; index++) {
    const { x, y } = onCircle(vacuum, 20 + index * CHEVRON_SPACING, vacuum.heading);
    if (x < FLOOR.left || x > FLOOR.right || y < FLOOR.top + 8 || y > FLOOR.bottom) return;
    const arrow = paintSprite(list, CHEVRON, x, y, Layer.floor, 1.8);
    tint(arrow, VACUUM_COLORS.ram, index < ready * 14 ? 0.8 : 0.3).angle = vacuum.heading - NOSE;
  }
}

function paintSuction({ world }: Night, { x, y, mode }: Vacuum, list: DrawList): void {
  const strength = mode === 'warn' ? 0.25 : 0.8;
  for (let ring = 0; ring < 3; ring++) {
    const drawn = (ring / 3 + 0.15 + (mode === 'warn' ? 0 : world.time * 0.9)) % 1;
    const swirl = list.add(WIND, x, y, SUCTION.reach * 2 * (1 - drawn * 0.8));
    swirl.alpha = strength * Math.sin(drawn * Math.PI);
    swirl.angle = ring + world.time * 2;
  }
}
