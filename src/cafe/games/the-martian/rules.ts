import type { Input } from '../../../core/arcade-input';
import { HazardSystem, ResourceSystem } from './contact';
import { CourseSystem } from './course';
import { drive } from './drive';
import { showDust, showJump, showLanding, showRegion } from './effects';
import { legAt } from './regions';
import type { Martian } from './state';
import { ROVER } from './tuning';

const STICK_UP = -0.5;

const isJumpKey = (name: string): boolean => name === 'Space' || name === 'up';

export function driveOn(state: Martian, input: Input): void {
  const { world, rover } = state;
  const { x, fall, grip } = rover;
  const held = input.touching || input.held.some(isJumpKey) || input.stick.y < STICK_UP;
  // A tap can be over within one step, and a gamepad's stick makes no presses.
  const tapped = input.taps.length > 0 || input.pressed.some(isJumpKey);
  const jumped = drive(state, rover, tapped || (held && !state.wasHeld), held);
  state.wasHeld = held;
  world.camera.scroll.x = rover.x - ROVER.screenX;

  if (jumped) showJump(state);
  if (rover.grounded && grip === 0) showLanding(state, fall - rover.fall);
  if (legAt(rover.x) > legAt(x)) showRegion(state);
  showDust(state);

  CourseSystem(state);
  ResourceSystem(state);
  HazardSystem(state);
}
