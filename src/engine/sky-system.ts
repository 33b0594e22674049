import { SPARKLE } from '../art/sprites';
import { createLook, Layer } from '../core/draw-list';
import { quickSin } from '../core/quick-sine';
import { createRandom, pick } from '../core/random';
import type { World } from './world';

const STAR_COLORS = [0xffffff, 0xa9c4ff, 0xd3b4ff, 0xffd9ef, 0x9ff3ff];
const PIXELS_PER_STAR = 3400;
const MOST_STARS = 260;
/** Pixels a second for the nearest stars; far ones drift more slowly. */
const DRIFT = 9;
const COMET_EVERY = 9;
const COMET_SECONDS = 0.9;
const COMET_ANGLE = 2.6;

const STAR = createLook({ shape: 'light', layer: Layer.sky, additive: 1, heat: 1 });
const GLINT = createLook({ drawing: SPARKLE, layer: Layer.sky, additive: 1 });

const scatter = createRandom(1);
const STARS = Array.from({ length: MOST_STARS }, () => ({
  across: scatter(),
  down: scatter(),
  nearness: scatter() ** 3,
  twinkle: 0.6 + scatter() * 1.8,
  color: pick(scatter, STAR_COLORS),
}));

/** Parallax stars. The nebula behind them is a shader. */
export function SkySystem(world: World): void {
  const { width, height, time, drawList } = world;
  const count = Math.min(MOST_STARS, (width * height * world.detail) / PIXELS_PER_STAR);
  for (let index = 0; index < count; index++) {
    const star = STARS[index];
    const drift = time * DRIFT * (0.15 + star.nearness);
    const x = (star.across * width + drift * 0.35) % width;
    const y = (star.down * height + drift) % height;
    const mark = drawList.add(star.nearness > 0.8 ? GLINT : STAR, x, y, 4.5 + star.nearness * 6);
    mark.color = star.color;
    mark.alpha = 0.5 + star.nearness * 0.2 + 0.25 * quickSin(time * star.twinkle + index);
  }
  if (!world.calm) paintComet(world);
}

function paintComet({ width, height, time, drawList }: World): void {
  const progress = ((time + COMET_EVERY / 2) % COMET_EVERY) / COMET_SECONDS;
  if (progress > 1) return;
  const start = STARS[Math.round(time / COMET_EVERY) % MOST_STARS];
  const travelled = progress * 380;
  const x = (0.4 + start.across * 0.6) * width + Math.cos(COMET_ANGLE) * travelled;
  const y = start.down * height * 0.4 + Math.sin(COMET_ANGLE) * travelled;
  const mark = drawList.add(STAR, x, y, 190, 6);
  mark.angle = COMET_ANGLE;
  mark.color = start.color;
  mark.alpha = Math.sin(progress * Math.PI) * 0.8;
}
