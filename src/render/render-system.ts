import type { World } from '../engine/world';
import type { Quality } from './quality';
import type { Renderer } from './renderer';

export function RenderSystem(world: World, { pipeline }: Renderer, quality: Quality): void {
  pipeline?.draw(world, quality);
}
