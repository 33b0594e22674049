import { approach } from '../core/geometry';
import type { World } from './world';

const CLOSE_ENOUGH = 0.004;

/** Moves a value of about 0 to 1 towards `target`, and keeps frames coming until it is there. */
export function ease(world: World, value: number, target: number, rate: number): number {
  if (Math.abs(target - value) < CLOSE_ENOUGH) return target;
  world.moving = true;
  return approach(value, target, rate, world.delta);
}
