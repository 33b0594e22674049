import type { Input } from '../../../core/arcade-input';
import { approach, lerp } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import { isHeld, isTapped } from '../../one-button';
import { HazardSystem, ResourceSystem } from './contact';
import { CourseSystem } from './course';
import { drive } from './drive';
import { showDust, showJump, showLanding, showRegion } from './effects';
import { legAt } from './regions';
import { type Martian, screenXOf } from './state';
import { PEDALS } from './tuning';

const STICK_UP = -0.5;

/** Up and a side key together tilt the stick only by 1/√2, which must still be a full pedal. */
function paceWanted({ held, stick }: Input): number {
  const pedal = Number(held.includes('boost')) - Number(held.includes('brake')) || stick.x;
  return lerp(
    1,
    pedal < 0 ? PEDALS.brake : PEDALS.boost,
    Math.min(1, Math.abs(pedal) * Math.SQRT2),
  );
}

export function driveOn(state: Martian, input: Input): void {
  const { world, rover } = state;
  const { x, fall, grip } = rover;
  const held = isHeld(input) || input.stick.y < STICK_UP;
  // A tap can be over within one step, and a gamepad's stick makes no presses.
  const tapped = isTapped(input);
  state.pace = approach(state.pace, paceWanted(input), PEDALS.response, STEP_SECONDS);
  const jumped = drive(state, rover, tapped || (held && !state.wasHeld), held, state.pace);
  state.wasHeld = held;
  world.camera.scroll.x = rover.x - screenXOf(state);

  if (jumped) showJump(state);
  if (rover.grounded && grip === 0) showLanding(state, fall - rover.fall);
  if (legAt(rover.x) > legAt(x)) showRegion(state);
  showDust(state);

  CourseSystem(state);
  ResourceSystem(state);
  HazardSystem(state);
}
