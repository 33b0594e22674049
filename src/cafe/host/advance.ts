import type { Input } from '../../core/arcade-input';
import { MotionSystem } from '../../engine/motion-system';
import { ParticleSystem } from '../../engine/particles';
import { ShakeSystem } from '../../engine/shake-system';
import { type CafeGame, type GameState, STEP_SECONDS } from '../game';

/** One fixed step of a game, with the systems that all games share. */
export function advance(game: CafeGame, state: GameState, input: Input): void {
  const { world } = state;
  world.delta = STEP_SECONDS;
  if (!world.calm) world.time += STEP_SECONDS;
  game.step(state, input, world.cues);
  MotionSystem(world);
  ParticleSystem(world);
  ShakeSystem(world);
}
