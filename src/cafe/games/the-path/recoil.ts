import { distance, type Point } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import type { Body } from './state';
import { slide } from './tiles';
import { BODY } from './tuning';

const KEPT = Math.exp(-BODY.recoilDrag * STEP_SECONDS);

export function knockBack(body: Body, from: Point, speed: number): void {
  const gap = distance(body, from) || 1;
  body.recoil.x = ((body.x - from.x) / gap) * speed;
  body.recoil.y = ((body.y - from.y) / gap) * speed;
}

/** One step at a velocity of its own, on top of what is left of the last blow. */
export function moveBody(tiles: readonly string[], body: Body, x: number, y: number): void {
  const { recoil } = body;
  slide(tiles, body, (x + recoil.x) * STEP_SECONDS, (y + recoil.y) * STEP_SECONDS);
  recoil.x *= KEPT;
  recoil.y *= KEPT;
  body.sinceHurt += STEP_SECONDS;
}
