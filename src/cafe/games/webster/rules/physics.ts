import { clamp, distance, type Point } from '../../../../core/geometry';
import { STEP_SECONDS } from '../../../game';
import { CEILING, DRAG, GRAVITY, SPIDER, WALL, WEB, WORLD_START } from './tuning';

const STRIDES = 4;
const STRIDE_SECONDS = STEP_SECONDS / STRIDES;
const SPEED_KEPT = Math.exp(-DRAG * STRIDE_SECONDS);

/** A spring from the anchor at `x` and `y`. */
export interface Web extends Point {
  restLength: number;
}

export interface Body extends Point {
  readonly velocity: Point;
  web: Web | null;
  silk: number;
}

/** Solid from the ceiling to the floor, but for the opening from `top` to `bottom`. */
export interface Wall {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
}

/** Below zero while the web is slack. */
export function stretchOf(body: Point, web: Web): number {
  return distance(body, web) - web.restLength;
}

/** A new web is at its rest length, so it brings no energy with it. */
export function attachWeb(body: Body, anchor: Point): void {
  body.web = { x: anchor.x, y: anchor.y, restLength: distance(body, anchor) };
}

/** Slack comes in for nothing; stretching the web costs its energy in silk. */
export function reelIn(body: Body): void {
  const { web } = body;
  if (!web) return;
  const length = distance(body, web);
  const stretch = length - web.restLength;
  const stored = energyAt(stretch);
  const affordable = Math.sqrt((2 * (stored + body.silk)) / WEB.stiffness);
  // As on a playground swing, the pull is saved for the bottom of the arc.
  const depth = Math.max(0, body.y - web.y);
  const stall = WEB.reelStrain * depth * (depth / length) ** WEB.reelFocus;
  const room = Math.min(stall, affordable) - stretch;
  const most = Math.min(WEB.reelSpeed * STEP_SECONDS, web.restLength - WEB.shortest);
  const taken = Math.max(0, Math.min(room, most));
  web.restLength -= taken;
  body.silk = Math.max(0, body.silk - (energyAt(stretch + taken) - stored));
}

/** One step of flight. Returns the speed at which it ran into the wall's face, or 0. */
export function moveBody(body: Body, wall?: Wall): number {
  let impact = 0;
  // Half a push on each side of a move keeps a spring from gaining energy by rounding.
  for (let stride = 0; stride < STRIDES; stride++) {
    push(body);
    impact = Math.max(impact, slide(body, 'x', wall));
    slide(body, 'y', wall);
    push(body);
    body.velocity.x *= SPEED_KEPT;
    body.velocity.y *= SPEED_KEPT;
  }
  return impact;
}

function isInWall({ x, y }: Point, wall: Wall): boolean {
  const alongside = Math.abs(x - wall.x) < WALL.width / 2 + SPIDER.radius;
  return alongside && y !== clamp(y, wall.top + SPIDER.radius, wall.bottom - SPIDER.radius);
}

function energyAt(stretch: number): number {
  return (WEB.stiffness * Math.max(0, stretch) ** 2) / 2;
}

function push(body: Body): void {
  const { web, velocity } = body;
  const seconds = STRIDE_SECONDS / 2;
  velocity.y += GRAVITY * seconds;
  if (!web) return;
  const length = distance(body, web);
  if (length <= web.restLength) return;
  const force = WEB.stiffness * (length - web.restLength);
  velocity.x += ((web.x - body.x) / length) * force * seconds;
  velocity.y += ((web.y - body.y) / length) * force * seconds;
}

function slide(body: Body, axis: 'x' | 'y', wall?: Wall): number {
  const from = body[axis];
  const speed = body.velocity[axis];
  body[axis] += speed * STRIDE_SECONDS;
  const inWorld = body.y >= CEILING && body.x >= WORLD_START;
  if (inWorld && !(wall && isInWall(body, wall))) return 0;
  body[axis] = from;
  body.velocity[axis] *= -WALL.rebound;
  return Math.abs(speed);
}
