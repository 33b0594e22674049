import { slide, speedOf } from '../../../engine/ball';
import { STEP_SECONDS } from '../../game';
import type { Vacuum } from './state';
import { CHARGE } from './tuning';

export function isCharging({ kind, mode }: Vacuum): boolean {
  return kind === 'ram' && mode === 'strike';
}

export function accelerate({ velocity }: Vacuum, heading: number, pull: number): void {
  velocity.x += Math.cos(heading) * pull * STEP_SECONDS;
  velocity.y += Math.sin(heading) * pull * STEP_SECONDS;
}

export function brake({ velocity }: Vacuum, rate: number): void {
  velocity.x *= 1 - rate * STEP_SECONDS;
  velocity.y *= 1 - rate * STEP_SECONDS;
}

/** Whatever has pushed it, it goes no faster than its top speed. */
export function roll(vacuum: Vacuum): void {
  const { velocity } = vacuum;
  const most = vacuum.topSpeed * (isCharging(vacuum) ? CHARGE.speed : 1);
  const excess = Math.max(1, speedOf(vacuum) / most);
  velocity.x /= excess;
  velocity.y /= excess;
  slide(vacuum, STEP_SECONDS);
}
