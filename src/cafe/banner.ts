import { type Color, WHITE } from '../core/color';
import { Layer } from '../core/draw-list';
import { clamp, easeOut, onCircle, type Point } from '../core/geometry';
import type { Message } from '../core/message';
import { tint } from '../engine/brush';
import { lineHeight, paintLabel } from '../engine/labels';
import type { World } from '../engine/world';

const FADE_SECONDS = 0.25;
const SWELL = { from: 0.7, seconds: 0.2 };
/** Lines have an empty margin of their own, and so may overlap a little. */
const LEADING = 0.95;

export type BannerLine = readonly [words: Message, height: number, color?: Color];

export interface BannerOptions {
  /** Seconds since it came, over the first of which it swells and fades in. */
  readonly age?: number;
  /** Seconds until it goes, over the last of which it fades out. */
  readonly left?: number;
  readonly alpha?: number;
  readonly angle?: number;
  readonly layer?: number;
}

/** Lines of news, stacked about a place in the field however the world scrolls. */
export function paintBanner(
  { drawList, camera, calm }: World,
  lines: readonly BannerLine[],
  at: Point,
  {
    age = Infinity,
    left = Infinity,
    alpha = 1,
    angle = 0,
    layer = Layer.front,
  }: BannerOptions = {},
): void {
  const shown = clamp(Math.min(age, left) / FADE_SECONDS, 0, 1);
  if (shown === 0) return;
  const swell = calm
    ? 1
    : SWELL.from + (1 - SWELL.from) * easeOut(Math.min(1, age / SWELL.seconds));
  const centre = { x: camera.scroll.x + at.x, y: camera.scroll.y + at.y };
  const pitches = lines.map(([, height]) => lineHeight(drawList, height) * LEADING);
  let top = -pitches.reduce((sum, pitch) => sum + pitch, 0) / 2;
  lines.forEach(([words, height, color = WHITE], index) => {
    const { x, y } = onCircle(centre, top + pitches[index] / 2, angle + Math.PI / 2);
    const mark = tint(paintLabel(drawList, words, x, y, height), color, alpha * shown);
    mark.restingSize = mark.width;
    mark.width *= swell;
    mark.height *= swell;
    mark.angle = angle;
    mark.layer = layer;
    top += pitches[index];
  });
}
