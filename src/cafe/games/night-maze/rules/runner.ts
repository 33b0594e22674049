import type { Point } from '../../../../core/geometry';
import { STEP_SECONDS } from '../../../game';
import { beside, cellAt, leads, type Links, opposite, pointOf, STRIDES, Way } from './maze';
import { STICK } from './tuning';

/** A cat on the middle line of the paths, so that it can never snag on a corner. In cells. */
export interface Runner extends Point {
  cell: number;
  /** The way by which it came into its cell. */
  heading: Way;
  /** The way that it took in the last step, or null at rest. */
  course: Way | null;
}

/** Nearer than this is the same place. */
const HAIR = 1e-6;

export function createRunner(cell: number): Runner {
  return { ...pointOf(cell), cell, heading: Way.right, course: null };
}

/** How far past the middle of its cell it is, in one direction. */
function offset({ x, y, cell }: Runner, way: Way): number {
  const middle = pointOf(cell);
  return (x - middle.x) * STRIDES[way].x + (y - middle.y) * STRIDES[way].y;
}

function shift(runner: Runner, way: Way, length: number): void {
  runner.x += STRIDES[way].x * length;
  runner.y += STRIDES[way].y * length;
  const cell = cellAt(runner.x, runner.y);
  if (cell !== runner.cell) runner.heading = way;
  runner.cell = cell;
}

/** The side to which it has strayed from the line along which it would go. */
function asideOf(runner: Runner, way: Way): Way {
  const sideways = way % 2 === 0 ? Way.down : Way.right;
  return offset(runner, sideways) > 0 ? sideways : opposite(sideways);
}

/** Goes one way, rounding the corner of its cell if need be. Tells whether it could. */
export function go(runner: Runner, links: Links, way: Way, stride: number): boolean {
  const aside = asideOf(runner, way);
  const astray = offset(runner, aside);
  const open = leads(links, runner.cell, way);
  const room = open ? stride - astray : Math.min(stride, -offset(runner, way));
  if (!open && room < HAIR) return false;
  shift(runner, opposite(aside), Math.min(stride, astray));
  if (room > 0) shift(runner, way, room);
  runner.course = way;
  return true;
}

/** Slides to an opening in the next cell, which it has just missed or not quite reached. */
function slideToOpening(runner: Runner, links: Links, way: Way, stride: number): boolean {
  const { cell } = runner;
  const aside = asideOf(runner, way);
  const isNear = 1 - offset(runner, aside) <= STICK.assist;
  return isNear && leads(links, beside(cell, aside), way) && go(runner, links, aside, stride);
}

/**
 * Takes whichever of the stick's two directions is open. A turn that is asked for too early waits
 * for its opening, while the cat runs on.
 */
export function steer(runner: Runner, links: Links, stick: Point, speed: number): void {
  const across = Math.abs(stick.x);
  const down = Math.abs(stick.y);
  const tilt = Math.hypot(across, down);
  const { course } = runner;
  runner.course = null;
  if (tilt < STICK.deadZone) return;
  const stride = speed * STEP_SECONDS * Math.min(1, tilt / STICK.fullTilt);
  const level = stick.x > 0 ? Way.right : Way.left;
  const upright = stick.y > 0 ? Way.down : Way.up;
  const slant = Math.min(across, down) / Math.max(across, down);
  const levelFirst = slant > STICK.diagonal ? runner.heading % 2 === 1 : across > down;
  const first = levelFirst ? level : upright;
  const second = levelFirst ? upright : level;
  if (go(runner, links, first, stride)) return;
  if (slant > STICK.slant) go(runner, links, second, stride);
  else if (slideToOpening(runner, links, first, stride)) return;
  else if (course !== null && course % 2 !== first % 2) go(runner, links, course, stride);
}
