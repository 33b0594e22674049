import { mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { scatter } from '../../../../core/random';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import type { World } from '../../../../engine/world';
import { FIELD } from '../../../game';
import { eachTile, paintSky, paintStars } from '../../../scenery';
import { INK } from './drawings';
import { ASCENT, type Scene } from './scene';
import { type Bank, SKIES, type Sky } from './skies';

/** From the far to the near. The nearest keep to the edges, out of the ball's way. */
const DEPTHS = [
  { count: 5, parallax: 0.3, scale: 0.42, alpha: 0.28, inset: 150 },
  { count: 4, parallax: 0.6, scale: 0.7, alpha: 0.36, inset: 56 },
  { count: 3, parallax: 1.1, scale: 1.15, alpha: 0.6, inset: 4 },
];
/** What scrolls comes round again this far outside the window. */
const OFFSTAGE = 70;
const SINK_PER_LEVEL = 80;
/** From one row of a bank to the next and nearer one. */
const BANK = { rows: 3, drop: 82, growth: 0.2, shade: 0.22, overlap: 0.85 };
const MOONLIGHT = 0xffe9a8;
const MOONSHINE = { x: 180, y: 190 };
const SPECK_SPACING = 18;
const CURTAIN_WIDTH = 18;

const SPECK = createLook({ layer: Layer.sky, corner: 1e4, additive: 1 });
const RAY = createLook({ layer: Layer.sky, shape: 'fade', additive: 1 });

export function paintBackdrop(state: Scene, list: DrawList): void {
  const { world, level, progress, welcome, ascent } = state;
  const sky = SKIES[level];
  const left = ascent.y / ASCENT;
  const below = left > 0 ? SKIES[level - 1] : sky;
  const climb = world.calm ? 0 : ASCENT;
  paintSky(world, mixColors(sky.high, below.high, left), mixColors(sky.low, below.low, left));
  paintStars(world, (left > 0.5 ? below : sky).stars, FIELD.height * 0.8);
  if (left > 0) paintScenery(state, list, below, SINK_PER_LEVEL + (1 - left) * climb, left);
  paintScenery(state, list, sky, progress * SINK_PER_LEVEL - (left * climb) / 3, 1 - left);
  if (welcome > 0) tint(paintLight(list, MOONSHINE, 480, Layer.sky), MOONLIGHT, welcome * 0.18);
  paintWeather(state, list, left > 0.5 ? below : sky);
}

/** `share` of the way from one side of the window to the other, and then `moved` round and round. */
function wrap(share: number, moved: number, from: number, to: number): number {
  const loop = to - from + 2 * OFFSTAGE;
  const turns = share + moved / loop;
  return from - OFFSTAGE + (turns - Math.floor(turns)) * loop;
}

function paintScenery(state: Scene, list: DrawList, sky: Sky, sunk: number, alpha: number): void {
  const { world, welcome, travel } = state;
  const { left, right, top, bottom } = viewOf(world);
  if (sky.aurora) paintAurora(world, list, sunk, alpha);
  sky.landmarks.forEach(([drawing, x, y, scale, own], index) => {
    const color = mixColors(own, MOONLIGHT, welcome);
    if (index === 0) tint(paintLight(list, { x, y: y + sunk }, 460, Layer.sky), color, alpha * 0.4);
    tint(paintSprite(list, drawing, x, y + sunk, Layer.sky, scale), color, alpha);
  });
  if (sky.bank) paintBank(world, sky.bank, sunk, alpha);

  for (const { count, parallax, scale, inset, alpha: clarity } of DEPTHS)
    eachTile(world, FIELD.width, 0, (column, middle) => {
      for (let index = 0; index < count; index++) {
        const aside = FIELD.width / 2 - inset * (0.4 + 0.6 * scatter(index + count * 9));
        // Beside the field they keep to no lanes.
        const side = column
          ? scatter(column * 7 + index + count * 50) * 1.6 - 0.8
          : (-1) ** (index + count + 1);
        const x = middle + side * aside;
        if (x < left - OFFSTAGE || x > right + OFFSTAGE) continue;
        const y = wrap((index + scatter(column)) / count, travel.y * parallax, top, bottom);
        const drifter = paintSprite(list, sky.drifter, x, y, Layer.sky, scale);
        tint(drifter, sky.ink, alpha * clarity).angle = Math.sin(world.time * 0.7 + x) * 0.12;
      }
    });
}

function paintBank(world: World, bank: Bank, sunk: number, alpha: number): void {
  const [drawing, top, least, color] = bank;
  for (let row = 0; row < BANK.rows; row++) {
    const scale = least * (1 + row * BANK.growth);
    const y = top + sunk + row * BANK.drop;
    if (y - (drawing.height * scale) / 2 > viewOf(world).bottom) return;
    eachTile(world, drawing.width * scale * BANK.overlap, 0, (index, x) => {
      const rise = scatter(index * BANK.rows + row) * 24;
      const mark = paintSprite(world.drawList, drawing, x, y + 12 - rise, Layer.sky, scale);
      tint(mark, mixColors(color, INK, row * BANK.shade), alpha);
    });
  }
}

function paintAurora(world: World, list: DrawList, sunk: number, alpha: number): void {
  eachTile(world, CURTAIN_WIDTH, 0, (index, x) => {
    const hem = 410 + sunk + Math.sin(index * 0.33 + world.time * 0.6) * 36;
    const height = 190 + Math.sin(index * 1.9 + world.time) * 50;
    const color = mixColors(0x20ffa0, 0xb050ff, (1 - Math.cos(x / 115)) / 2);
    tint(list.add(RAY, x, hem - height / 2, 2, height), color, alpha * 0.3);
    if (index % 2) return;
    tint(paintLight(list, { x, y: hem - 24 }, 110, Layer.sky), color, alpha * 0.26).height = height;
  });
}

/** In the rush of a climb, the specks are drawn out into lines. */
function paintWeather({ world, travel, rush }: Scene, list: DrawList, { weather, ink }: Sky): void {
  const [width, length, across, down] = weather;
  const { left, right, top, bottom } = viewOf(world);
  for (let index = 0; index < (right - left + OFFSTAGE) / SPECK_SPACING; index++) {
    const nearness = 0.6 + (index % 3) * 0.3;
    const x = wrap(scatter(index + 200), across * world.time * nearness, left, right);
    const y = wrap(scatter(index + 400), (down * world.time + travel.y) * nearness, top, bottom);
    const speck = list.add(SPECK, x, y, width, length * nearness + rush * 0.06);
    tint(speck, ink, 0.5 * nearness).angle = Math.atan2(-across, down + rush);
  }
}
