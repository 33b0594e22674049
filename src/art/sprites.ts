import { WHITE } from '../core/color';
import type { Drawing } from '../core/drawing';
import { circle, ellipse, fill, pair, place, symmetric, turn } from './shapes';

export const PAW_PATH =
  symmetric('M0 0Q4 0 7 5 11 9 9 12 7 15 3 13 1 12 0 12') +
  pair(place(turn(ellipse(0, 0, 3.6, 5), 10), 4.5, -8)) +
  pair(place(turn(ellipse(0, 0, 3.3, 4.5), 25), 11.5, -1));
export const SPARKLE_PATH = symmetric('M0 -15Q2 -2 15 0 2 2 0 15');
export const HEART_PATH = symmetric('M0 -7C4 -16 15 -13 15 -4 15 4 6 9 0 14');

const CROWN_PATH =
  symmetric('M0 -9L6 2 13 -5 11 8 0 8') +
  symmetric('M0 10L11 10 11 13 0 13') +
  circle(0, -11, 3) +
  circle(13, -7, 2.5) +
  circle(-13, -7, 2.5);

/** White, so that the renderer can tint it. */
function sprite(d: string): Drawing {
  return { width: 32, height: 32, parts: [fill(d, WHITE)] };
}

export const PAW = sprite(PAW_PATH);
export const SPARKLE = sprite(SPARKLE_PATH);
export const HEART = sprite(HEART_PATH);
export const CROWN = sprite(CROWN_PATH);
