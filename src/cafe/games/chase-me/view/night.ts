import type { Mood } from '../../../../art/cat';
import { approach, distance, headingTo, onCircle, type Point } from '../../../../core/geometry';
import { speedOf } from '../../../../engine/ball';
import { animateCat, type CatActor, createCatActor } from '../../../../engine/cat-actor';
import { extendTrail } from '../../../../engine/trail';
import { STEP_SECONDS } from '../../../game';
import { hasWon, isSolid, Kitchen, nightGone, type Vacuum, vacuumsOf } from '../rules/state';
import { CAT } from '../rules/tuning';

export const FACE_SIZE = 49;
/** From the head to the hips, and on along the tail. */
const BONES = [22, 6, 5, 5, 5, 5];
const PRINT = { every: 26, most: 16, aside: 5, fade: 0.3 };
const TRAIL_STEPS = 12;
const JOLT_FADE = 4;
const ALARM_DISTANCE = 62;
const DAWN_RATE = 2.5;
/** The sky keeps the rest of its light for the win. */
const DAWN_BEFORE_WIN = 0.6;

interface Print extends Point {
  readonly angle: number;
  strength: number;
}

export class Night extends Kitchen {
  readonly face: CatActor = createCatActor(this.world, 'pudding', 'calm');
  /** The hips and the joints of the tail, each dragged along by the one before. */
  readonly spine: Point[] = curledSpine();
  /** The first of them lead from the spilt flour. */
  readonly prints: Print[] = Array.from({ length: 7 }, (_, index) => ({
    x: 62 + index * 18 + (index % 2) * 7,
    y: 548 - index * 19 + (index % 2) * 7,
    angle: 0.7,
    strength: 1,
  }));
  readonly trail: Point[] = [];
  /** From 1 at a knock, down to 0. */
  readonly jolts = new WeakMap<Vacuum, number>();
  /** How far the cat has run. */
  run = 0;
  /** From 0 at midnight to 1 at sunrise. */
  dawn = 0;
}

function curledSpine(): Point[] {
  let joint: Point = CAT.start;
  return BONES.map((bone, index) => (joint = onCircle(joint, bone, 1.3 - index * 0.45)));
}

export function animate(kitchen: Night): void {
  const { world, cat, face, jolts } = kitchen;
  let threat: Point | undefined;
  for (const vacuum of vacuumsOf(kitchen)) {
    jolts.set(vacuum, Math.max(0, (jolts.get(vacuum) ?? 0) - JOLT_FADE * STEP_SECONDS));
    if (!isSolid(vacuum)) continue;
    for (const print of kitchen.prints)
      if (distance(print, vacuum) < vacuum.radius) print.strength = 0;
    if (!threat || distance(vacuum, cat) < distance(threat, cat)) threat = vacuum;
  }
  Object.assign(face, { x: cat.x, y: cat.y, size: FACE_SIZE });
  face.mood = moodFor(kitchen, threat);
  animateCat(world, face, threat ?? cat);
  dragSpine(kitchen);
  leavePrints(kitchen);
  extendTrail(kitchen.trail, cat, TRAIL_STEPS);
  const dawn = hasWon(kitchen) ? 1 : DAWN_BEFORE_WIN * nightGone(kitchen) ** 2;
  kitchen.dawn = approach(kitchen.dawn, dawn, DAWN_RATE, STEP_SECONDS);
}

function moodFor(kitchen: Kitchen, threat?: Point): Mood {
  if (kitchen.lives === 0) return 'crying';
  if (hasWon(kitchen)) return 'joy';
  return threat && distance(threat, kitchen.cat) < ALARM_DISTANCE ? 'shocked' : 'calm';
}

function dragSpine({ cat, spine }: Night): void {
  let leader: Point = cat;
  spine.forEach((joint, index) => {
    leader = Object.assign(joint, onCircle(leader, BONES[index], headingTo(leader, joint)));
  });
}

function leavePrints(kitchen: Night): void {
  const { cat, lives, prints, spine } = kitchen;
  for (const print of prints) print.strength -= PRINT.fade * STEP_SECONDS;
  const before = Math.floor(kitchen.run / PRINT.every);
  if (lives > 0) kitchen.run += speedOf(cat) * STEP_SECONDS;
  if (Math.floor(kitchen.run / PRINT.every) === before) return;
  const angle = headingTo(spine[0], cat) + Math.PI / 2;
  const { x, y } = onCircle(spine[0], before % 2 ? PRINT.aside : -PRINT.aside, angle);
  prints.push({ x, y, angle, strength: 1 });
  if (prints.length > PRINT.most) prints.shift();
}
