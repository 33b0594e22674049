import type { Mood } from '../../../art/cat';
import { approach, distance, headingTo, onCircle, type Point, TAU } from '../../../core/geometry';
import { speedOf } from '../../../engine/ball';
import { animateCat, createCatActor } from '../../../engine/cat-actor';
import { extendTrail } from '../../../engine/trail';
import type { World } from '../../../engine/world';
import { STEP_SECONDS } from '../../game';
import { type Dress, hasWon, isSolid, type Kitchen, nightGone, vacuumsOf } from './state';
import { CAT } from './tuning';

const FACE_SIZE = 49;
/** From the head to the hips, and on along the tail. */
const BONES = [22, 6, 5, 5, 5, 5];
const PRINT = { every: 26, most: 16, aside: 5, fade: 0.3 };
const TRAIL_STEPS = 12;
const JOLT_FADE = 4;
const ALARM_DISTANCE = 62;
const DAWN_RATE = 2.5;
/** The sky keeps the rest of its light for the win. */
const DAWN_BEFORE_WIN = 0.6;

export function createDress(world: World): Dress {
  const face = createCatActor(world, 'pudding', 'calm');
  Object.assign(face, CAT.start, { size: FACE_SIZE });
  let joint: Point = CAT.start;
  const spine = BONES.map((bone, index) => (joint = onCircle(joint, bone, 1.3 - index * 0.45)));
  const prints = Array.from({ length: 7 }, (_, index) => ({
    x: 62 + index * 18 + (index % 2) * 7,
    y: 548 - index * 19 + (index % 2) * 7,
    angle: 0.7,
    strength: 1,
  }));
  return { face, spine, prints, trail: [], run: 0, dawn: 0 };
}

export function animate(kitchen: Kitchen): void {
  const { world, cat, dress } = kitchen;
  let threat: Point = cat;
  let nearest = Infinity;
  for (const vacuum of vacuumsOf(kitchen)) {
    vacuum.jolt = Math.max(0, vacuum.jolt - JOLT_FADE * STEP_SECONDS);
    if (!isSolid(vacuum)) continue;
    sweepPrints(dress, vacuum, vacuum.radius);
    const gap = distance(vacuum, cat);
    if (gap >= nearest) continue;
    nearest = gap;
    threat = vacuum;
  }
  dress.face.x = cat.x;
  dress.face.y = cat.y;
  dress.face.mood = moodFor(kitchen, nearest);
  animateCat(world, dress.face, threat);
  dragSpine(kitchen);
  leavePrints(kitchen);
  extendTrail(dress.trail, cat, TRAIL_STEPS);
  const dawn = hasWon(kitchen) ? 1 : DAWN_BEFORE_WIN * nightGone(kitchen) ** 2;
  dress.dawn = approach(dress.dawn, dawn, DAWN_RATE, STEP_SECONDS);
}

function moodFor(kitchen: Kitchen, nearest: number): Mood {
  if (kitchen.lives === 0) return 'crying';
  if (hasWon(kitchen)) return 'joy';
  return nearest < ALARM_DISTANCE ? 'shocked' : 'calm';
}

function dragSpine({ cat, dress }: Kitchen): void {
  let leader: Point = cat;
  dress.spine.forEach((joint, index) => {
    const share = BONES[index] / (distance(leader, joint) || 1);
    joint.x = leader.x + (joint.x - leader.x) * share;
    joint.y = leader.y + (joint.y - leader.y) * share;
    leader = joint;
  });
}

function leavePrints({ cat, dress, lives }: Kitchen): void {
  const { prints, spine } = dress;
  for (const print of prints) print.strength -= PRINT.fade * STEP_SECONDS;
  const before = Math.floor(dress.run / PRINT.every);
  if (lives > 0) dress.run += speedOf(cat) * STEP_SECONDS;
  if (Math.floor(dress.run / PRINT.every) === before) return;
  const angle = headingTo(spine[0], cat) + TAU / 4;
  const { x, y } = onCircle(spine[0], before % 2 ? PRINT.aside : -PRINT.aside, angle);
  prints.push({ x, y, angle, strength: 1 });
  if (prints.length > PRINT.most) prints.shift();
}

function sweepPrints({ prints }: Dress, { x, y }: Point, radius: number): void {
  for (const print of prints)
    if (Math.abs(print.x - x) < radius && Math.abs(print.y - y) < radius) print.strength = 0;
}
