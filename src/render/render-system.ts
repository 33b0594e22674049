import type { World } from '../engine/world';
import type { Quality } from './quality';
import type { Renderer } from './renderer';

/** Draws every entity that has a look, and over those of each layer its part of the draw list. */
export function RenderSystem(world: World, { pipeline }: Renderer, quality: Quality): void {
  pipeline?.draw(world, quality);
}
