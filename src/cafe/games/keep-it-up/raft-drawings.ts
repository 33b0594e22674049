import { GOLD } from '../../../art/palette';
import { circle, ellipse, fill, hot, line, pair, star, symmetric, tube } from '../../../art/shapes';
import type { Color } from '../../../core/color';
import type { Drawing } from '../../../core/drawing';
import { TAU } from '../../../core/geometry';

export const INK: Color = 0x0b0722;
export const CLOUD_COLOR: Color = 0x8fe9ff;
export const CLOUD_INSIDE: Color = 0x2850a4;
export const WICKER: Color = 0xffa866;
export const ROSE: Color = 0xff7ab8;

/** An ellipse with a woolly edge. */
export function puffy(puffs: number, rx: number, ry: number, bulge: number): string {
  const at = (puff: number, out: number): string => {
    const angle = (puff / puffs) * TAU;
    const [x, y] = [Math.cos(angle) * (rx + out), Math.sin(angle) * (ry + out)];
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  const curves = Array.from(
    { length: puffs },
    (_, puff) => `C${at(puff + 0.05, bulge)} ${at(puff + 0.95, bulge)} ${at(puff + 1, 0)}`,
  );
  return `M${at(0, 0)}${curves.join('')}Z`;
}

export const STAR: Drawing = {
  width: 32,
  height: 32,
  parts: [
    fill(circle(0, 0, 11), GOLD, 0.35),
    line(star(5, 11.5, 7), GOLD, 4),
    fill(star(5, 11.5, 7), hot(GOLD)),
    fill(pair(ellipse(3, -0.5, 1.4, 2)), INK),
    line('M-1.6 3Q0 4.6 1.6 3', INK, 1),
  ],
};

export const BASKET: Drawing = {
  width: 60,
  height: 36,
  parts: [
    ...tube(symmetric('M0 -8Q12 -8 23 -8 23 4 19 11 10 14 0 14'), WICKER, 2, 0x4a2214),
    line(`${pair('M6 -6L5 12M16 -6L14 11')}M-21 -1L21 -1M-19 6L19 6`, 0xb8642e, 1.1),
    ...tube('M-25 -9L25 -9', WICKER, 4),
  ],
};

export const CLOUD_FACE: Drawing = {
  width: 28,
  height: 14,
  parts: [line(`${pair('M4 -1Q6.5 -4.5 9 -1')}M-2.5 2Q0 4.8 2.5 2`, hot(CLOUD_COLOR), 1.4)],
};
