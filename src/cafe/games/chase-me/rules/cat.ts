import type { Input } from '../../../../core/arcade-input';
import { approach, clamp, limited, onCircle, type Point } from '../../../../core/geometry';
import { STEP_SECONDS } from '../../../game';
import { moveAim, type Steering } from '../../../steering';
import type { Cat } from './state';
import { CAT, FLOOR } from './tuning';

const STEERING: Steering = { keySpeed: CAT.topSpeed, margin: 0, dragGain: CAT.dragGain };
const COURSE_RATE = 8;
const BEND_RATE = 0.8;

export function steerCat(cat: Cat, input: Input): void {
  const { aim, velocity, course } = cat;
  const { stick, touching, pointed, hovering } = input;
  // Keys and tilt take over at once from a place that a pointer left behind.
  if ((stick.x || stick.y) && !touching && !pointed) holdAim(cat, 0);
  moveAim(aim, input, STEERING);
  keepOnFloor(aim);
  if (!hovering) holdAim(cat, CAT.leash);

  const stride = limited({ x: aim.x - cat.x, y: aim.y - cat.y }, CAT.topSpeed * STEP_SECONDS);
  cat.x += stride.x;
  cat.y += stride.y;
  velocity.x = stride.x / STEP_SECONDS;
  velocity.y = stride.y / STEP_SECONDS;
  const swerve = (course.x * velocity.y - course.y * velocity.x) / CAT.topSpeed ** 2;
  cat.bend = approach(cat.bend, swerve * COURSE_RATE, BEND_RATE, STEP_SECONDS);
  course.x = approach(course.x, velocity.x, COURSE_RATE, STEP_SECONDS);
  course.y = approach(course.y, velocity.y, COURSE_RATE, STEP_SECONDS);
}

/** Where the cat will be if it carries on as it has been going. */
export function foresee(cat: Cat, seconds: number): Point {
  const { course, bend } = cat;
  const halfTurn = (bend * seconds) / 2;
  const chord = Math.hypot(course.x, course.y) * seconds * (Math.sin(halfTurn) / halfTurn || 1);
  const place = onCircle(cat, chord, Math.atan2(course.y, course.x) + halfTurn);
  keepOnFloor(place);
  return place;
}

/** The aim goes along too, or the cat would run back by itself. */
export function shoveCat(cat: Cat, across: number, down: number): void {
  for (const point of [cat, cat.aim]) {
    point.x += across;
    point.y += down;
    keepOnFloor(point);
  }
}

function keepOnFloor(point: Point): void {
  point.x = clamp(point.x, FLOOR.left + CAT.margin, FLOOR.right - CAT.margin);
  point.y = clamp(point.y, FLOOR.top + CAT.margin, FLOOR.bottom - CAT.margin);
}

function holdAim({ x, y, aim }: Cat, reach: number): void {
  const lead = Math.hypot(aim.x - x, aim.y - y);
  if (lead <= reach) return;
  aim.x = x + ((aim.x - x) * reach) / lead;
  aim.y = y + ((aim.y - y) * reach) / lead;
}
