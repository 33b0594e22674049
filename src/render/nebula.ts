import nebulaFragment from '../../shaders/nebula.frag?raw';
import type { Gases, World } from '../engine/world';
import { channelsOf } from '../core/color';
import { createScreenPass, createTarget, fitTarget, type GL, type Target } from './gl';

/** The gas drifts by less than a pixel in this time. */
const REPAINT_SECONDS = 0.1;

/** Returns the background, at `scale` times the window's size. */
export type Nebula = (world: World, scale: number) => Target;

export function createNebula(gl: GL): Nebula {
  const paint = createScreenPass(gl, nebulaFragment, []);
  const target = createTarget(gl);
  let painted = { texture: target.texture, time: 0, tint: 0, glow: 0, gases: [] as Gases };

  return ({ width, height, time, sky: { tint, glow, gases } }, scale) => {
    fitTarget(gl, target, width * scale, height * scale);
    const same =
      painted.texture === target.texture &&
      painted.tint === tint &&
      painted.glow === glow &&
      painted.gases === gases;
    if (same && Math.abs(time - painted.time) < REPAINT_SECONDS) return target;
    painted = { texture: target.texture, time, tint, glow, gases };
    const longSide = Math.max(width, height);
    const span = [width / longSide, height / longSide];
    paint(target, [], {
      span,
      time,
      tint: channelsOf(tint),
      glow,
      gases: gases.flatMap(channelsOf),
    });
    return target;
  };
}
