import { slab } from '../../art/patterns';
import { circle, fill, line } from '../../art/shapes';
import { type Color, mixColors } from '../../core/color';
import type { Drawing } from '../../core/drawing';
import { scatter } from '../../core/random';
import { viewOf } from '../../engine/camera';
import type { World } from '../../engine/world';
import { eachTile } from '../scenery';
import { paintBox, paintFairyLights, paintLight, paintProp } from './brush';
import { PASTEL } from './pastels';
import { arch, plant, prop, rect, solid, times } from './prop';
import { FAR_CORNER, PAVEMENT } from './street-props';

const { cream, peach, rose, mint, sky, butter, leaf, oak, plum, night, lamp } = PASTEL;

const HOUSE = { width: 170, height: 340, foot: 490 } as const;
/** The café's own left wall, and the far side of the side street. */
const [LEFT_END, RIGHT_START] = [22, 470];
const SKYLINE_WIDTH = 150;

const SKYLINE = prop(rect(0, 0, SKYLINE_WIDTH, 290), [
  fill(
    'M-1 290L-1 70 20 50 42 70 42 10 60 10 60 2 66 2 66 10 88 10 88 96 112 96 112 44 132 26 151 44 151 290Z',
    0x342a63,
  ),
  ...times(30, (pane) =>
    fill(
      slab(14 + (pane % 6) * 23, 110 + Math.floor(pane / 6) * 30, 7, 11, 1),
      butter,
      scatter(pane) < 0.4 ? 0.5 : 0.07,
    ),
  ),
]).drawing;

/** Dimmer than the café, which must stay the brightest thing in the street. */
function house(paint: Color, roof: string, lit: number): Drawing {
  const [wall, trim] = [mixColors(paint, night, 0.55), mixColors(cream, night, 0.35)];
  return prop(rect(0, 0, HOUSE.width, HOUSE.height), [
    solid(slab(0, 60, 170, 280, 0), wall),
    solid(roof, mixColors(paint, night, 0.72)),
    solid(slab(0, 216, 170, 7, 0), trim),
    ...times(6, (pane) => {
      const [x, y] = [18 + (pane % 3) * 50, 78 + Math.floor(pane / 3) * 68];
      const frame = slab(x, y, 34, 46, 3);
      return [
        solid(frame, (lit >> pane) & 1 ? 0xd8a87c : night),
        line(`${frame}M${x + 17} ${y}L${x + 17} ${y + 46}`, trim, 2),
      ];
    }),
    solid(arch(106, 246, 46, 94), mixColors(paint, plum, 0.45)),
    solid(circle(143, 298, 3), butter),
    solid(slab(16, 246, 70, 56, 4), 0xb88a78),
    fill('M36 302Q34 284 40 278L40 266 47 272 55 272 62 266 62 278Q68 284 66 302Z', night),
    line(slab(16, 246, 70, 56, 4), trim, 2.5),
    ...times(7, (bloom) => solid(circle(21 + bloom * 10, 303, 4.5), bloom % 2 ? leaf : rose)),
    solid(slab(12, 305, 78, 9), oak),
    ...plant(97, 340, 0.8, peach),
  ]).drawing;
}

const HOUSES = [
  house(mint, 'M-3 62L85 4 173 62Z', 0b100101),
  house(peach, 'M-3 62L16 26 118 26 118 6 136 6 136 26 154 26 173 62Z', 0b010010),
  house(
    sky,
    'M-3 62L-3 40 30 40 30 22 60 22 60 4 110 4 110 22 140 22 140 40 173 40 173 62Z',
    0b001110,
  ),
];

export function paintSkyline(world: World): void {
  eachTile(world, SKYLINE_WIDTH, 0, (index, x) => {
    paintProp(world, { drawing: SKYLINE, x, y: 330 + scatter(index) * 10 });
  });
}

/** The houses and pavements on both sides of the corner, as far as the window shows. */
export function paintNeighbours(world: World): void {
  const { left, right } = viewOf(world);
  for (let count = 0; LEFT_END - count * HOUSE.width > left; count++)
    paintHouse(world, LEFT_END - (count + 1) * HOUSE.width, count);
  if (right > FAR_CORNER.x - FAR_CORNER.drawing.width / 2) paintProp(world, FAR_CORNER);
  for (let count = 0; RIGHT_START + count * HOUSE.width < right; count++)
    paintHouse(world, RIGHT_START + count * HOUSE.width, count + 1);
}

function paintHouse(world: World, x: number, count: number): void {
  const { top, depth, stone, kerb, joint } = PAVEMENT;
  const middle = x + HOUSE.width / 2;
  paintBox(world, rect(x, top, HOUSE.width + 1, depth), stone);
  paintBox(world, rect(x, top + depth - 1.5, HOUSE.width + 1, 5), kerb);
  paintBox(world, rect(x, top + 32, HOUSE.width, 1.2), joint);
  for (const at of [x, middle]) paintBox(world, rect(at, top, 1.2, depth), joint);
  paintProp(world, {
    drawing: HOUSES[count % HOUSES.length],
    x: middle,
    y: HOUSE.foot - HOUSE.height / 2,
  });
  paintLight(world, { x: x + 50, y: 430 }, 170, lamp, 0.22);
  paintFairyLights(world, { x, y: 372 }, { x: x + HOUSE.width, y: 372 }, 14);
}
