import type { Input } from '../core/arcade-input';
import { clamp, type Point } from '../core/geometry';
import { FIELD, STEP_SECONDS } from './game';

export interface Steering {
  /** Under keys or a full stick, in units a second. */
  readonly keySpeed: number;
  /** How near the field's edge the aim may come. */
  readonly margin: number;
  /** How far it moves for each unit that a finger slides. */
  readonly dragGain?: number;
}

/**
 * Moves the place where the player wants something to be. A mouse points, but a finger drags from
 * anywhere, so that it need never cover what it steers.
 */
export function moveAim(aim: Point, input: Input, steering: Steering): void {
  const { pointer, hovering, pointed, drag, stick } = input;
  const { keySpeed, margin, dragGain = 1 } = steering;
  // A mouse at rest must not pull the aim back from where the keys have taken it.
  const from = pointer && hovering && pointed ? pointer : aim;
  const stride = keySpeed * STEP_SECONDS;
  aim.x = clamp(from.x + drag.x * dragGain + stick.x * stride, margin, FIELD.width - margin);
  aim.y = clamp(from.y + drag.y * dragGain + stick.y * stride, margin, FIELD.height - margin);
}
