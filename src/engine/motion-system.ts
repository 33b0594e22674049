import { liveEntities } from './entities';
import type { World } from './world';

export function MotionSystem(world: World): void {
  const { Position, Velocity, delta } = world;
  for (const entity of liveEntities(world, Position, Velocity)) {
    Position.x[entity] += Velocity.x[entity] * delta;
    Position.y[entity] += Velocity.y[entity] * delta;
  }
}
