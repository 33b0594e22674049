import { query } from 'bitecs';
import type { World } from '../engine/world';
import type { Quality } from './quality';
import type { Renderer } from './renderer';

/** Draws every entity that has a look, and over those of each layer its part of the draw list. */
export function RenderSystem(world: World, { pipeline }: Renderer, quality: Quality): void {
  if (!pipeline) return;
  const { Position, Look, drawList } = world;
  // Taken off here, as the GPU's floats are too coarse for places far along a scrolling world.
  const { x, y } = world.camera.scroll;
  for (const entity of query(world, [Position, Look])) {
    pipeline.batch.add(Look[entity], Position.x[entity] - x, Position.y[entity] - y);
  }
  for (let index = 0; index < drawList.count; index++) {
    const mark = drawList.marks[index];
    pipeline.batch.add(mark, mark.x - x, mark.y - y);
  }
  pipeline.draw(world, quality);
}
