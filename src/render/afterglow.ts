import afterglowFragment from '../../shaders/afterglow.frag?raw';
import type { World } from '../engine/world';
import { createScreenPass, createTarget, fitTarget, type GL, type Target } from './gl';

/** Returns the scene, smeared over the world's `afterglow` seconds. */
export type Afterglow = (scene: Target, world: World) => Target;

/** A long exposure: whatever would flicker is averaged into steady light. */
export function createAfterglow(gl: GL): Afterglow {
  const expose = createScreenPass(gl, afterglowFragment, ['scene', 'exposure']);
  // A pass cannot read the target that it draws into, so two take turns.
  let exposure = createTarget(gl);
  let spare = createTarget(gl);
  let exposing = false;

  return (scene, { afterglow, delta }) => {
    const continues =
      exposing && exposure.width === scene.width && exposure.height === scene.height;
    exposing = afterglow > 0;
    if (!exposing) return scene;
    const before = continues ? exposure : scene;
    [exposure, spare] = [spare, exposure];
    fitTarget(gl, exposure, scene.width, scene.height);
    gl.disable(gl.BLEND);
    expose(exposure, [scene.texture, before.texture], { share: 1 - Math.exp(-delta / afterglow) });
    gl.enable(gl.BLEND);
    return exposure;
  };
}
