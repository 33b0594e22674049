import { centreOf } from '../../core/geometry';
import type { World } from '../../engine/world';
import { FIELD } from '../game';
import {
  paintBox,
  paintFairyLights,
  paintLight,
  paintProp,
  paintRain,
  paintStars,
  paintWash,
} from './brush';
import type { Furnishing } from './furnishing';
import { PASTEL, sweetColor } from './pastels';
import { rect } from './prop';
import { CABINET_SPOTS } from './spots';
import { PANE, RECORD } from './wall-props';

/** The cabinets stand on a gallery above the room. These are heights in the field. */
const GALLERY = 166;
const WALL = 180;
const DADO = 388;
const FLOOR = 448;
const EMBLEM_SIZE = 46;
const BULB = { x: 144, y: 352 };

export function paintShell(world: World): void {
  const { width, height } = FIELD;
  paintWash(world, rect(0, 0, width, GALLERY), 0x43346a, 0x7c5f98);
  paintWash(world, rect(0, WALL, width, FLOOR - WALL), 0x94688e, 0xcf979a);
  for (let x = 6; x < width; x += 30) {
    paintBox(world, rect(x, WALL, 14, DADO - WALL), PASTEL.cream, 0.07);
  }
  paintBox(world, rect(0, DADO, width, FLOOR - DADO), 0x8d6a94);
  paintBox(world, rect(0, DADO, width, 4), PASTEL.peach);
  paintWash(world, rect(0, FLOOR, width, height - FLOOR), 0xa8766e, 0x724c60);
  for (let plank = 0; plank < 7; plank++) {
    paintBox(world, rect(0, FLOOR + plank * (14 + plank * 1.6), width, 1.2), PASTEL.plum, 0.3);
  }
  paintBox(world, rect(0, GALLERY, width, WALL - GALLERY), PASTEL.oak);
  paintBox(world, rect(0, WALL - 3, width, 5), PASTEL.walnut);

  paintWash(world, PANE, PASTEL.night, 0x6058a8);
  paintStars(world, { ...PANE, height: 60 }, 12);
  paintRain(world, rect(128, 212, 106, 92), 14);
}

export function paintFurnishing(world: World, { bands, screens }: Furnishing): void {
  for (const band of bands) paintProp(world, band);
  screens.forEach(({ color, emblem }, slot) => {
    const { x, y } = centreOf(CABINET_SPOTS[slot]);
    paintLight(world, { x, y }, 90, color, 0.3);
    const mark = paintProp(world, { drawing: emblem, x, y: y + Math.sin(world.time * 1.4 + slot) });
    mark.width = mark.height = EMBLEM_SIZE;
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
  for (const x of [0, 180]) paintFairyLights(world, { x, y: 172 }, { x: x + 180, y: 172 }, 16);
  paintLight(world, BULB, 190, PASTEL.lamp, 0.36);
  paintLight(world, { x: 210, y: 510 }, 340, PASTEL.lamp, 0.16).height = 190;
  paintLight(world, RECORD, 170, PASTEL.rose, 0.2);
}
