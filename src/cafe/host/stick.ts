import { createLook, Layer } from '../../core/draw-list';
import type { World } from '../../engine/world';
import { type Finger, STICK_REACH } from './input-latch';

const STICK = createLook({ layer: Layer.front, corner: 1e4, fill: 0.1, stroke: 1.5, alpha: 0.4 });

/** The virtual stick, which stays under its finger however the world scrolls. */
export function paintStick({ drawList, camera }: World, { origin, at }: Finger): void {
  const { x, y } = camera.scroll;
  drawList.add(STICK, x + origin.x, y + origin.y, STICK_REACH * 2);
  drawList.add(STICK, x + at.x, y + at.y, STICK_REACH);
}
