import { centreOf, type Rect } from '../../core/geometry';
import { paintSprite } from '../../engine/brush';
import { Layer } from '../../core/draw-list';
import type { World } from '../../engine/world';
import { paintBox, paintLight, paintProp } from './brush';
import type { Cabinet } from './furnishing';
import { PASTEL, sweetColor } from './pastels';
import { rect } from './prop';
import { CABINET } from './spots';
import { RECORD } from './wall-props';

const EMBLEM_SIZE = 46;
const BULB = { x: 144, y: 352 };

export function paintCabinets(
  world: World,
  cabinets: readonly Cabinet[],
  spots: readonly Rect[],
): void {
  cabinets.slice(0, spots.length).forEach(({ body, color, emblem }, slot) => {
    const { x, y } = centreOf(spots[slot]);
    const scale = spots[slot].width / CABINET.width;
    paintSprite(world.drawList, body, x, y, Layer.pieces, scale);
    paintLight(world, { x, y }, 90, color, 0.3);
    const mark = paintProp(world, { drawing: emblem, x, y: y + Math.sin(world.time * 1.4 + slot) });
    mark.width = mark.height = EMBLEM_SIZE * scale;
  });
}

export function paintJukebox(world: World): void {
  paintProp(world, RECORD).angle = world.time * 2;
  for (let bar = 0; bar < 5; bar++) {
    const height = 14 + Math.sin(world.time * (2 + bar * 0.7) + bar * 2) * 9;
    paintBox(world, rect(36 + bar * 7, 446 - height, 4, height), sweetColor(bar)).corner = 2;
  }
}

export function paintLamplight(world: World): void {
  paintLight(world, BULB, 190, PASTEL.lamp, 0.36);
  paintLight(world, { x: 210, y: 510 }, 340, PASTEL.lamp, 0.16).height = 190;
  paintLight(world, RECORD, 170, PASTEL.rose, 0.2);
}
