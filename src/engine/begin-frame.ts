import type { World } from './world';

export function beginFrame(world: World, seconds: number, width: number, height: number): void {
  world.delta = seconds;
  if (!world.calm) world.time += seconds;
  world.width = width;
  world.height = height;
  world.moving = false;
  world.drawList.clear();
}
