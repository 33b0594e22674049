import copyFragment from '../../shaders/copy.frag?raw';
import type { World } from '../engine/world';
import { createScreenPass, createTarget, fitTarget, type GL, type Target } from './gl';

/** Returns the scene, smeared over the world's `afterglow` seconds. */
export type Afterglow = (scene: Target, world: World) => Target;

/** A long exposure: whatever would flicker is averaged into steady light. */
export function createAfterglow(gl: GL): Afterglow {
  const copy = createScreenPass(gl, copyFragment);
  const exposure = createTarget(gl);
  let exposing = false;

  return (scene, { afterglow, delta }) => {
    const continues =
      exposing && exposure.width === scene.width && exposure.height === scene.height;
    exposing = afterglow > 0;
    if (!exposing) return scene;
    fitTarget(gl, exposure, scene.width, scene.height);
    gl.blendColor(0, 0, 0, continues ? 1 - Math.exp(-delta / afterglow) : 1);
    gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
    copy(exposure, [scene.texture]);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    return exposure;
  };
}
