import downFragment from '../../shaders/bloom-down.frag?raw';
import upFragment from '../../shaders/bloom-up.frag?raw';
import { createScreenPass, createTarget, fitTarget, type GL, type Target } from './gl';
import type { BloomSize } from './quality';

/** Light below the threshold glows less, and far below it not at all. */
const FIRST_STEP = { blur: 0.3, threshold: 0.78 };
const LATER_STEP = { blur: 0.5, threshold: 0 };

/** Returns the scene's glow. `width` and `height` are in CSS pixels, as the glow's reach is. */
export type Bloom = (scene: Target, width: number, height: number, size: BloomSize) => Target;

export function createBloom(gl: GL): Bloom {
  // The same shader twice, so that neither's uniforms ever change.
  const first = createScreenPass(gl, downFragment);
  const down = createScreenPass(gl, downFragment);
  const up = createScreenPass(gl, upFragment);
  const levels: Target[] = [];

  return (scene, width, height, size) => {
    gl.disable(gl.BLEND);
    for (let index = 0; index < size.levels; index++) {
      const level = (levels[index] ??= createTarget(gl));
      const scale = size.scale / 2 ** index;
      fitTarget(gl, level, width * scale, height * scale);
      if (index === 0) first(level, [scene.texture], FIRST_STEP);
      else down(level, [levels[index - 1].texture], LATER_STEP);
    }

    gl.enable(gl.BLEND);
    for (let index = size.levels - 1; index > 0; index--) {
      up(levels[index - 1], [levels[index].texture]);
    }
    return levels[0];
  };
}
