import { type Color, mixColors } from '../../core/color';
import { createLook, Layer, type Mark } from '../../core/draw-list';
import { lerp, type Point, type Rect } from '../../core/geometry';
import { scatter } from '../../core/random';
import { paintLight as paintGlow, tint } from '../../engine/brush';
import { viewOf } from '../../engine/camera';
import type { World } from '../../engine/world';
import { PASTEL, sweetColor } from './pastels';
import type { Prop } from './prop';

const BULB_SPACING = 22;
const STEAM = { puffs: 5, rise: 30, pace: 0.35 };

const BOX = createLook();
const FADE = createLook({ shape: 'fade' });
const SPRITE = createLook({ shape: 'sprite' });

export function paintBox(world: World, area: Rect, color: Color, alpha = 1): Mark {
  const { x, y, width, height } = area;
  const mark = world.drawList.add(BOX, x + width / 2, y + height / 2, width, height);
  mark.color = color;
  mark.alpha = alpha;
  return mark;
}

/** From side to side of the window. A height that is left out is the window's edge. */
export function across(world: World, top?: number, bottom?: number): Rect {
  const view = viewOf(world);
  const y = top ?? view.top;
  return { x: view.left, y, width: view.right - view.left, height: (bottom ?? view.bottom) - y };
}

export function paintWash(world: World, area: Rect, top: Color, bottom: Color): void {
  const { x, y, width, height } = paintBox(world, area, top);
  world.drawList.add(FADE, x, y, width, height).color = bottom;
}

export function paintProp(world: World, { drawing, x, y }: Prop): Mark {
  const mark = world.drawList.add(SPRITE, x, y, drawing.width, drawing.height);
  mark.drawing = drawing;
  return mark;
}

export function paintLight(
  world: World,
  at: Point,
  size: number,
  color: Color,
  alpha: number,
): Mark {
  return tint(paintGlow(world.drawList, at, size, Layer.pieces), color, alpha);
}

export function paintDot(world: World, at: Point, size: number, color: Color): Mark {
  const mark = world.drawList.add(BOX, at.x, at.y, size);
  mark.corner = size;
  mark.color = color;
  return mark;
}

export function paintFairyLights(world: World, from: Point, to: Point, sag: number): void {
  const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / BULB_SPACING);
  const along = (share: number): Point => ({
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share) + 4 * sag * share * (1 - share),
  });
  for (let index = 0; index < count; index++) {
    const start = along(index / count);
    const end = along((index + 1) / count);
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const wire = paintDot(world, middle, 1, PASTEL.plum);
    wire.width = Math.hypot(end.x - start.x, end.y - start.y);
    wire.angle = Math.atan2(end.y - start.y, end.x - start.x);

    const bulb = { x: middle.x, y: middle.y + 3.5 };
    const color = sweetColor(index);
    paintLight(world, bulb, 32, color, 0.55 + 0.2 * Math.sin(world.time * 1.3 + index * 2.1));
    paintDot(world, bulb, 6, mixColors(color, PASTEL.cream, 0.4));
  }
}

export function paintSteam(world: World, from: Point, size = 1): void {
  for (let index = 0; index < STEAM.puffs; index++) {
    const age = (world.time * STEAM.pace * size + index / STEAM.puffs) % 1;
    const at = {
      x: from.x + Math.sin(age * 7 + index) * 4 * size,
      y: from.y - age * STEAM.rise * size,
    };
    const puff = paintDot(world, at, (4 + age * 7) * size, PASTEL.cream);
    puff.alpha = Math.sin(age * Math.PI) * 0.3;
    puff.layer = Layer.effects;
  }
}

export function paintStars(world: World, area: Rect, count: number): void {
  for (let index = 0; index < count; index++) {
    const at = {
      x: area.x + scatter(index * 3) * area.width,
      y: area.y + scatter(index * 3 + 1) * area.height,
    };
    const star = paintDot(world, at, 1.2 + scatter(index * 3 + 2) * 1.3, PASTEL.cream);
    star.alpha = 0.65 + 0.3 * Math.sin(world.time + index * 1.7);
  }
}

export function paintRain(world: World, area: Rect, count: number): void {
  for (let index = 0; index < count; index++) {
    const fallen = (world.time * (0.4 + scatter(index + 50) * 0.4) + scatter(index + 90)) % 1;
    const at = {
      x: area.x + ((index + 0.5) / count) * area.width,
      y: area.y + fallen * area.height,
    };
    const drop = paintDot(world, at, 1, PASTEL.sky);
    drop.height = 8;
    drop.alpha = Math.sin(fallen * Math.PI) * 0.7;
  }
}
