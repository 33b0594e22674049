// Palms are put together from small sprites, as whole ones would overfill the atlas.
import { circle, fill, line, mirror, place } from '../../../art/shapes';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import type { Drawing } from '../../../core/drawing';
import { lerp, type Point } from '../../../core/geometry';
import { COLORS } from './colors';

export interface Palm {
  readonly foot: Point;
  readonly top: Point;
  readonly scale: number;
}

const FROND_PATH = 'M0 0Q44 -34 96 14L80 6L79 16L66 0L62 12L51 -4L45 9L36 -6L29 6L22 -5L14 4Z';
const FROND_REACH = 48;
/** Radians below the level, for the fronds on each side of a crown and of a tuft. */
const CROWN_DROOPS = [-1, -0.4, 0.25, 0.85];
const TUFT_DROOPS = [-1.2, -0.7, -0.2];
const TUFT_SCALE = 0.34;
const SEGMENT_LENGTH = 27;

const PIECE = createLook({ shape: 'sprite', layer: Layer.sky });

function outlined(d: string, color: number, width: number, height: number): Drawing {
  return { width, height, parts: [fill(d, COLORS.shade), line(d, color, 1.4)] };
}

const FROND = place(FROND_PATH, -FROND_REACH, 0);
const FRONDS = [
  { side: 1, drawing: outlined(FROND, COLORS.frond, 100, 50) },
  { side: -1, drawing: outlined(mirror(FROND), COLORS.frond, 100, 50) },
];
const SEGMENT = outlined('M-10 -16Q0 -11 10 -16L7 15Q0 18 -7 15Z', COLORS.trunk, 36, 36);
const COCONUTS = outlined(circle(-8, 3, 7) + circle(8, 5, 7), COLORS.trunk, 36, 36);

export function paintPalm(list: DrawList, palm: Palm, time: number): void {
  const { foot, top, scale } = palm;
  paintTrunk(list, palm);
  paintFronds(list, foot, scale * TUFT_SCALE, TUFT_DROOPS, time);
  paintFronds(list, top, scale, CROWN_DROOPS, time);
  list.add(PIECE, top.x, top.y, COCONUTS.width * scale).drawing = COCONUTS;
}

function paintTrunk(list: DrawList, { foot, top, scale }: Palm): void {
  const height = foot.y - top.y;
  const count = Math.ceil(height / (SEGMENT_LENGTH * scale));
  for (let index = count - 1; index >= 0; index--) {
    const up = (index + 0.5) / count;
    const x = lerp(foot.x, top.x, up ** 2);
    const size = SEGMENT.width * scale;
    const mark = list.add(PIECE, x, foot.y - height * up, size * (1.05 - up * 0.4), size);
    mark.drawing = SEGMENT;
    mark.angle = Math.atan2(2 * up * (top.x - foot.x), height);
  }
}

function paintFronds(
  list: DrawList,
  stem: Point,
  scale: number,
  droops: readonly number[],
  time: number,
): void {
  for (const { side, drawing } of FRONDS) {
    for (const rest of droops) {
      const droop = rest + Math.sin(time * 1.1 + rest * 3 + side + stem.x) * 0.06;
      const x = stem.x + side * Math.cos(droop) * FROND_REACH * scale;
      const y = stem.y + Math.sin(droop) * FROND_REACH * scale;
      const mark = list.add(PIECE, x, y, drawing.width * scale, drawing.height * scale);
      mark.drawing = drawing;
      mark.angle = side * droop;
    }
  }
}
