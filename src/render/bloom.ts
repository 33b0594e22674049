import downFragment from '../../shaders/bloom-down.frag?raw';
import upFragment from '../../shaders/bloom-up.frag?raw';
import { createScreenPass, createTarget, fitTarget, type GL, type Target } from './gl';
import type { Quality } from './quality';

/** Light below this brightness glows less, and far below it not at all. */
const THRESHOLD = 0.78;
const SPREAD = 0.7;

/** Returns the scene's glow. `width` and `height` are in CSS pixels, as the glow's reach is. */
export type Bloom = (scene: Target, width: number, height: number, quality: Quality) => Target;

export function createBloom(gl: GL): Bloom {
  const down = createScreenPass(gl, downFragment);
  const up = createScreenPass(gl, upFragment);
  const levels: Target[] = [];

  return (scene, width, height, { bloomScale, bloomLevels }) => {
    gl.disable(gl.BLEND);
    for (let index = 0; index < bloomLevels; index++) {
      const level = (levels[index] ??= createTarget(gl));
      const scale = bloomScale / 2 ** index;
      fitTarget(gl, level, width * scale, height * scale);
      const share = index === 0 ? 0.3 : 0.5;
      down(level, [(levels[index - 1] ?? scene).texture], {
        reach: [share / level.width, share / level.height],
        threshold: index === 0 ? THRESHOLD : 0,
      });
    }

    gl.enable(gl.BLEND);
    for (let index = bloomLevels - 1; index > 0; index--) {
      const source = levels[index];
      const reach = [0.7 / source.width, 0.7 / source.height];
      up(levels[index - 1], [source.texture], { reach, spread: SPREAD });
    }
    return levels[0];
  };
}
