import { GOLD } from '../../../../art/palette';
import { square } from '../../../../art/patterns';
import {
  arc,
  circle,
  ellipse,
  fill,
  hot,
  line,
  pair,
  place,
  star,
  symmetric,
  tube,
} from '../../../../art/shapes';
import { type Color, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import { TAU } from '../../../../core/geometry';
import type { Kind } from '../rules/tuning';

export const INK: Color = 0x0b0722;
export const AZURE: Color = 0x8fe9ff;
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
  parts: [line(`${pair('M4 -1Q6.5 -4.5 9 -1')}M-2.5 2Q0 4.8 2.5 2`, hot(AZURE), 1.4)],
};

export const COLORS: Record<Kind, Color> = {
  sheep: 0x7dffb8,
  crab: 0xff4560,
  bolt: 0xffa01f,
  snail: 0xb48cff,
};

const { sheep, crab, bolt, snail } = COLORS;

function eye(x: number, y: number, radius: number): Part[] {
  return [fill(circle(x, y, radius), WHITE), fill(circle(x, y + 0.6, radius * 0.55), INK)];
}

/** The sheep's arrows point outwards and the crab's claws inwards, as the cloud will go. */
export const CREATURES: Record<Kind, Drawing> = {
  sheep: square(54, [
    line(pair('M6 15L6 20.5'), sheep, 2.8),
    ...tube(puffy(9, 14.5, 13, 5.5), sheep, 1.9, 0x58b894),
    fill(pair('M20.5 -6.5L27 0 20.5 6.5Z'), sheep),
    fill(pair('M6 -4Q12 -5 13 0 9 2 6 0Z'), INK),
    fill(ellipse(0, 1.5, 7.5, 8.5), INK),
    fill(place(puffy(5, 4.5, 1.6, 3), 0, -7), 0xd8ffe9),
    ...eye(-3.2, 0, 2.5),
    ...eye(3.2, 0, 2.5),
    line('M-2 5.5Q0 7.5 2 5.5', sheep, 1.1),
  ]),
  crab: square(54, [
    line(pair('M11 9L18 11 20 15M8 13L13 16 14 19M11 4Q19 2 18 -6'), crab, 2),
    ...tube(pair('M4 -18Q17 -24 20 -13 21 -2 6 -7L14 -12Z'), crab, 1.7, 0xa8102e),
    ...tube(ellipse(0, 7, 13, 8.5), crab, 1.9, 0x7a0c26),
    ...eye(-4.5, 2.5, 3.3),
    ...eye(4.5, 2.5, 3.3),
    line(pair('M1.5 0.5L8 -2'), INK, 2),
    line('M-4 11L-2 9 0 11 2 9 4 11', WHITE, 1.1),
  ]),
  bolt: square(54, [
    line('M-15 -14L-18 -8M17 7L13 13M-10 11L-13 17', bolt, 1.6),
    ...tube('M-5 -20L14 -20 8 -8 18 -8 -5 22 -1 5 -15 5Z', bolt, 2, 0x9c4a00),
    ...eye(-4, -6, 3.2),
    ...eye(3.4, -6, 3.2),
    line('M-7.5 -10.5L-1.5 -8.5M7 -10.5L1 -8.5', INK, 1.6),
    fill('M-4 -0.5L6 -1.5Q2 5 -4 -0.5Z', WHITE),
  ]),
  snail: square(54, [
    line('M12 -2L10 -11M17 -2L19 -10', 0x7fd0ff, 1.6),
    ...tube('M-22 16Q-12 9 8 9C7 -6 21 -7 21 4Q21 16 10 16Z', 0x6cbcff, 1.7, 0x1a3c80),
    ...tube(circle(-5, -1, 13), snail, 1.9, 0x40208c),
    line('M-5 -1C-1 -1 -1 4 -5 4 -12 4 -12 -8 -4 -8 4 -8 5 4 0 9', 0xe2d2ff, 1.6),
    ...eye(10, -13, 3.2),
    ...eye(19, -12, 3.2),
    fill(place(arc(3.5, 3.5, 180, 360), 10, -13) + place(arc(3.5, 3.5, 180, 360), 19, -12), snail),
    line('M13 5Q15 7.5 17.5 5', WHITE, 1.1),
  ]),
};

export const BUBBLE = square(54, [
  fill(circle(0, 0, 23), AZURE, 0.14),
  line(circle(0, 0, 23), AZURE, 1.3),
  line(arc(19.5, 19.5, 200, 245), WHITE, 1.6),
]);
