import { clamp, type Point } from '../core/geometry';
import type { Circle } from './collision';

/** A circle that a game moves itself, since a step of MotionSystem could jump a thin thing. */
export interface Ball extends Circle {
  readonly velocity: Point;
}

/** A level bar with round ends, about its centre. With no width it is a disc. */
export interface Bar extends Circle {
  /** Between the centres of its two ends. */
  readonly width: number;
}

export function speedOf({ velocity }: Ball): number {
  return Math.hypot(velocity.x, velocity.y);
}

/** `heading` is in radians clockwise from the right. */
export function launch({ velocity }: Ball, heading: number, speed: number): void {
  velocity.x = Math.cos(heading) * speed;
  velocity.y = Math.sin(heading) * speed;
}

export function slide(ball: Ball, seconds: number): void {
  ball.x += ball.velocity.x * seconds;
  ball.y += ball.velocity.y * seconds;
}

/** Moves it in strides of at most half its radius, so that `afterStride` meets all in its way. */
export function fly(ball: Ball, seconds: number, afterStride: () => void): void {
  for (let left = seconds; left > 0;) {
    const stride = Math.min(left, ball.radius / 2 / speedOf(ball));
    slide(ball, stride);
    left -= stride;
    afterStride();
  }
}

/** Keeps it between two walls across one axis, and tells whether it bounced. */
export function bounceBetween(ball: Ball, axis: 'x' | 'y', low: number, high: number): boolean {
  const inside = clamp(ball[axis], low + ball.radius, high - ball.radius);
  const inward = Math.sign(inside - ball[axis]);
  const bounces = inward * ball.velocity[axis] < 0;
  ball[axis] = inside;
  if (bounces) ball.velocity[axis] *= -1;
  return bounces;
}

/** Pushes it out of a bar, and tells whether it was on its way in, and so bounced. */
export function bounceOff(ball: Ball, bar: Bar): boolean {
  const nearest = clamp(ball.x, bar.x - bar.width / 2, bar.x + bar.width / 2);
  const gap = Math.hypot(ball.x - nearest, ball.y - bar.y);
  const reach = ball.radius + bar.radius;
  if (gap >= reach) return false;
  const out =
    gap > 0 ? { x: (ball.x - nearest) / gap, y: (ball.y - bar.y) / gap } : { x: 0, y: -1 };
  ball.x = nearest + out.x * reach;
  ball.y = bar.y + out.y * reach;
  const closing = ball.velocity.x * out.x + ball.velocity.y * out.y;
  if (closing >= 0) return false;
  ball.velocity.x -= 2 * closing * out.x;
  ball.velocity.y -= 2 * closing * out.y;
  return true;
}

/** Where along a paddle the ball lies, from -1 at its left tip to 1 at its right. */
export function impactOn(ball: Ball, paddle: Bar): number {
  return clamp((ball.x - paddle.x) / (paddle.width / 2 + paddle.radius), -1, 1);
}

/** Sends it up (-1) or down (1), `slant` radians to the right of straight. */
export function sendOff({ velocity }: Ball, way: -1 | 1, slant: number, speed: number): void {
  velocity.x = Math.sin(slant) * speed;
  velocity.y = Math.cos(slant) * speed * way;
}

/** Turns a course that is too flat to `mostSlant` from upright, so that no bounce is endless. */
export function keepSteep(ball: Ball, mostSlant: number): void {
  const { x, y } = ball.velocity;
  const slant = Math.atan2(x, Math.abs(y));
  if (Math.abs(slant) <= mostSlant) return;
  sendOff(ball, y < 0 ? -1 : 1, Math.sign(slant) * mostSlant, speedOf(ball));
}

/** Where the ball would cross the level `y` if there were no walls. */
export function courseAt({ x, y: from, velocity }: Ball, y: number): number {
  return x + (velocity.x * (y - from)) / velocity.y;
}

/** Where it will really cross it, by way of two upright walls. */
export function landingBetween(ball: Ball, y: number, left: number, right: number): number {
  const least = left + ball.radius;
  const span = right - ball.radius - least;
  const along = Math.abs(courseAt(ball, y) - least) % (2 * span);
  return least + Math.min(along, 2 * span - along);
}
