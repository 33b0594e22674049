/** A duel's picture, for whoever sits where, in a field that stands upright or is turned. */
import { CAT_COLORS } from '../art/palette';
import { line, tube } from '../art/shapes';
import { WHITE } from '../core/color';
import { type DrawList, Layer, type Mark } from '../core/draw-list';
import type { Drawing } from '../core/drawing';
import { onCircle, type Point, rotated } from '../core/geometry';
import { paintSprite } from '../engine/brush';
import { type Bounds, upright } from '../engine/camera';
import { lineHeight } from '../engine/labels';
import type { World } from '../engine/world';
import { type BannerLine, type BannerOptions, paintBanner } from './banner';
import { CENTRE, DUELISTS, pairOf, SIDES } from './duel';
import { FAR, NEAR, type Seating, type Side } from './game';

export const SIDE_COLORS = pairOf((side) => CAT_COLORS[DUELISTS[side]]);

export const MOON: Drawing = {
  width: 36,
  height: 36,
  parts: tube('M4 -15C-20 -14 -20 16 3 15Q11 14 15 7C-2 12 -9 -6 4 -15Z', 0xffc46b, 1.6, 0xb8925e),
};

/** Points to the right. */
export const CHEVRON: Drawing = {
  width: 16,
  height: 22,
  parts: [line('M-4 -7L4 0 -4 7', WHITE, 4)],
};

/** Whether words at this angle are read from the field's side, and so run along its length. */
export function isSideOn(angle: number): boolean {
  return angle === -Math.PI / 2;
}

/** The angle of a side's words and face: for its own end when face to face, and else upright. */
export function facing(world: World, side: Side, seating: Seating): number {
  if (seating !== 'both') return upright(world);
  return side === FAR ? Math.PI : 0;
}

/** `height` above a place, as it looks to someone who reads at `angle`. */
export function above(at: Point, height: number, angle: number): Point {
  return onCircle(at, height, angle - Math.PI / 2);
}

/** A banner for everyone. Face to face, each person has a copy on their own side of `at`. */
export function paintNews(
  world: World,
  seating: Seating,
  linesFor: (reader: Side) => readonly BannerLine[],
  at: Point,
  options: BannerOptions,
): void {
  const faceToFace = seating === 'both';
  for (const side of faceToFace ? SIDES : ([NEAR] as const)) {
    const lines = linesFor(side);
    const angle = facing(world, side, seating);
    const height = lines.reduce((sum, [, size]) => sum + lineHeight(world.drawList, size), 0);
    const place = above(at, faceToFace ? -height * 0.55 : 0, angle);
    paintBanner(world, lines, place, { ...options, angle });
  }
}

/** Turns all that `paint` adds about a place. */
export function paintTurned(list: DrawList, pivot: Point, angle: number, paint: () => void): void {
  const first = list.count;
  paint();
  for (const mark of list.marks.slice(first, list.count)) {
    const { x, y } = rotated({ x: mark.x - pivot.x, y: mark.y - pivot.y }, angle);
    mark.x = pivot.x + x;
    mark.y = pivot.y + y;
    mark.angle += angle;
  }
}

/**
 * For scenery that has an up. `paint` is given the world as the window sees it, never turned, with
 * the field's centre where it always is, and `boxOf`, which tells how a box about that centre lies.
 */
export function paintUpright(
  world: World,
  paint: (stage: World, boxOf: (width: number, length: number) => Bounds) => void,
): void {
  const { camera, drawList } = world;
  const { turned, zoom } = camera;
  let { frame } = camera;
  if (turned && frame) {
    const x = world.width - frame.y - (CENTRE.y + CENTRE.x) * zoom;
    frame = { ...frame, x, y: frame.x - (CENTRE.y - CENTRE.x) * zoom };
  }
  const stage = { ...world, camera: { ...camera, frame, turned: false } };

  function boxOf(width: number, length: number): Bounds {
    const [across, down] = turned ? [length / 2, width / 2] : [width / 2, length / 2];
    const { x, y } = CENTRE;
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  }
  paintTurned(drawList, CENTRE, upright(world), () => paint(stage, boxOf));
}

/** Covers `area` with whole tiles, stretched to fit, but for those that lie within `hidden`. */
export function paintTiles(list: DrawList, tile: Drawing, area: Bounds, hidden?: Bounds): Mark[] {
  const columns = Math.max(1, Math.round((area.right - area.left) / tile.width));
  const rows = Math.max(1, Math.round((area.bottom - area.top) / tile.height));
  const width = (area.right - area.left) / columns;
  const height = (area.bottom - area.top) / rows;
  const marks: Mark[] = [];
  for (let index = 0; index < columns * rows; index++) {
    const left = area.left + (index % columns) * width;
    const top = area.top + Math.floor(index / columns) * height;
    const within = hidden && left >= hidden.left && left + width <= hidden.right;
    if (within && top >= hidden.top && top + height <= hidden.bottom) continue;
    const mark = paintSprite(list, tile, left + width / 2, top + height / 2, Layer.sky);
    marks.push(Object.assign(mark, { width, height }));
  }
  return marks;
}
