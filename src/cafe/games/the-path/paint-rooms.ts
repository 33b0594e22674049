import { GOLD } from '../../../art/palette';
import { type Color, mixColors, WHITE } from '../../../core/color';
import { createLook, type DrawList, Layer, type Mark } from '../../../core/draw-list';
import type { Point } from '../../../core/geometry';
import { scatter } from '../../../core/random';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { FIELD } from '../../game';
import { BLEED, paintBand } from '../../scenery';
import { type AnimationName, frameOf } from './animations';
import { spikesAt } from './dungeon';
import { ROOMS } from './rooms';
import type { Story } from './state';
import { centreAt, COLUMNS, indexAt, roomAt, TILE } from './tiles';

export const DARK: Color = 0x07041a;
const BACK = createLook({ layer: Layer.sky, color: DARK });
const SHADE = createLook({ layer: Layer.sky, color: DARK, alpha: 0.45 });

const THINGS: Readonly<Partial<Record<string, AnimationName>>> = {
  T: 'torch',
  G: 'gate',
  o: 'pot',
  ',': 'shards',
  C: 'chest',
  K: 'key chest',
  c: 'open chest',
  $: 'coin',
  b: 'bean',
  w: 'well',
  e: 'eggs',
  P: 'timber',
  x: 'web',
  F: 'prize',
};
const GLOWS: Readonly<Partial<Record<string, readonly [color: Color, size: number]>>> = {
  T: [0xff8a2e, 200],
  K: [GOLD, 110],
  b: [0xf4ffc8, 130],
  e: [0xff9ec4, 90],
  F: [GOLD, 260],
};

export function paintFrame(
  list: DrawList,
  name: AnimationName,
  { x, y }: Point,
  seconds = 0,
  layer: number = Layer.pieces,
): Mark {
  return paintSprite(list, frameOf(name, seconds), x, y, layer);
}

const isWall = (tile: string | undefined): boolean => tile === '#' || tile === 'T';

function groundOf({ tiles, clock }: Story, index: number): AnimationName {
  const tile = tiles[index];
  if (isWall(tile)) return isWall(tiles[index + COLUMNS]) ? 'wall' : 'bricks';
  if (tile === '~') return 'water';
  if (tile === '^') return `spikes ${spikesAt(clock)}`;
  if (scatter(index) < 0.14) return 'cracked floor';
  return scatter(index) < 0.3 ? 'gritty floor' : 'floor';
}

export function paintRooms(state: Story, list: DrawList): void {
  const { world, tiles } = state;
  const top = world.camera.scroll.y;
  const end = Math.min(tiles.length, indexAt(0, top + FIELD.height - 1) + COLUMNS);
  paintBand(world, BACK, -BLEED, FIELD.height + BLEED);
  for (let index = Math.max(0, indexAt(0, top)); index < end; index++) {
    const tile = tiles[index];
    const at = centreAt(index);
    const seconds = world.time + scatter(index);
    const ground = paintFrame(list, groundOf(state, index), at, seconds, Layer.sky);
    if (tile !== '~')
      ground.color = mixColors(ROOMS[roomAt(at.y)].tint, WHITE, tile === '^' ? 0.7 : 0);
    if (!isWall(tile) && isWall(tiles[index - COLUMNS]))
      list.add(SHADE, at.x, at.y - TILE * 0.375, TILE, TILE / 4);

    const thing = THINGS[tile];
    if (thing) paintFrame(list, thing, at, seconds, Layer.floor);
    const glow = GLOWS[tile];
    if (glow)
      tint(
        paintLight(list, at, glow[1], Layer.effects),
        glow[0],
        0.36 + Math.sin(seconds * 5) * 0.04,
      );
  }
}
