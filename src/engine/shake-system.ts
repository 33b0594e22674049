import type { World } from './world';

const MOST_PIXELS = 9;
const FADE_PER_SECOND = 1.7;

/** `amount` is a share of the hardest shake; shakes that come quickly add up. */
export function shake(world: World, amount: number): void {
  if (!world.calm) world.shake.strength = Math.min(1, world.shake.strength + amount);
}

export function ShakeSystem(world: World): void {
  const { shake: state, time } = world;
  state.strength = Math.max(0, state.strength - FADE_PER_SECOND * world.delta);
  const reach = MOST_PIXELS * state.strength ** 1.5;
  // Two unrelated rates give a rumble that never settles into a circle.
  state.x = reach * Math.sin(time * 61);
  state.y = reach * Math.sin(time * 47 + 1);
  if (state.strength > 0) world.moving = true;
}
