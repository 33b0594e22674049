import type { Point } from '../core/geometry';
import { type Ball, slide } from './ball';

/** Where two balls met. */
export interface Impact extends Point {
  /** How fast each was moving at the other. Their sum is the closing speed. */
  readonly charges: readonly [first: number, second: number];
}

/** Seconds until two balls meet if they hold their courses; Infinity if they never do. */
export function timeOfImpact(first: Ball, second: Ball): number {
  const across = second.x - first.x;
  const down = second.y - first.y;
  const driftX = second.velocity.x - first.velocity.x;
  const driftY = second.velocity.y - first.velocity.y;
  const closing = -(across * driftX + down * driftY);
  if (closing <= 0) return Infinity;

  const clearance = across ** 2 + down ** 2 - (first.radius + second.radius) ** 2;
  const discriminant = closing ** 2 - (driftX ** 2 + driftY ** 2) * clearance;
  if (discriminant <= 0) return Infinity;
  // The earlier root of the quadratic, in the form that stays exact when they barely move.
  return Math.max(0, clearance / (closing + Math.sqrt(discriminant)));
}

/** Moves two balls of equal mass. At any speed, they bounce at the very moment when they meet. */
export function slideBoth(first: Ball, second: Ball, seconds: number): Impact | null {
  const untilImpact = Math.min(seconds, timeOfImpact(first, second));
  slide(first, untilImpact);
  slide(second, untilImpact);
  if (untilImpact === seconds) return null;

  const impact = bounce(first, second);
  slide(first, seconds - untilImpact);
  slide(second, seconds - untilImpact);
  return impact;
}

/** They swap their speeds along the line between their centres, and keep those across it. */
function bounce(first: Ball, second: Ball): Impact {
  const gap = Math.hypot(second.x - first.x, second.y - first.y);
  const x = (second.x - first.x) / gap;
  const y = (second.y - first.y) / gap;
  const firstCharge = first.velocity.x * x + first.velocity.y * y;
  const secondCharge = -(second.velocity.x * x + second.velocity.y * y);
  const closing = firstCharge + secondCharge;
  first.velocity.x -= closing * x;
  first.velocity.y -= closing * y;
  second.velocity.x += closing * x;
  second.velocity.y += closing * y;
  return {
    x: first.x + x * first.radius,
    y: first.y + y * first.radius,
    charges: [firstCharge, secondCharge],
  };
}
