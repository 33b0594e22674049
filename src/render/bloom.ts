import brightFragment from '../../shaders/bloom-bright.frag?raw';
import spreadFragment from '../../shaders/bloom-spread.frag?raw';
import { createScreenPass, type GL } from './gl';
import type { Quality } from './quality';
import { createTarget, fitTarget, selectUnit, type Target, Unit } from './textures';

/** Returns the scene's glow. `width` and `height` are in CSS pixels, as the glow's reach is. */
export type Bloom = (scene: Target, width: number, height: number, quality: Quality) => Target;

/** The levels are mipmaps, so that any number of them takes two passes. Blending must be off. */
export function createBloom(gl: GL): Bloom {
  const keepBright = createScreenPass(gl, brightFragment);
  const spread = createScreenPass(gl, spreadFragment);
  const bright = createTarget(gl, Unit.bright, true);
  const glow = createTarget(gl, Unit.glow);

  return (scene, width, height, { bloomScale, bloomLevels }) => {
    fitTarget(gl, bright, width * bloomScale, height * bloomScale);
    fitTarget(gl, glow, bright.width, bright.height);
    keepBright(bright, { source: scene.unit });
    selectUnit(gl, bright.unit);
    gl.generateMipmap(gl.TEXTURE_2D);
    spread(glow, { source: bright.unit, levels: bloomLevels });
    return glow;
  };
}
