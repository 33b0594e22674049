import { easeOut } from '../../core/geometry';
import { message } from '../../core/message';
import { paintLabel } from '../../engine/labels';
import type { World } from '../../engine/world';
import { eachTile } from '../scenery';
import {
  across,
  paintBox,
  paintFairyLights,
  paintLight,
  paintProp,
  paintStars,
  paintSteam,
  paintWash,
} from './brush';
import { mural } from './mural';
import { paintNapper } from './napper';
import { paintNeighbours, paintSkyline } from './neighbours';
import { PASTEL } from './pastels';
import { Place } from './place';
import { rect } from './prop';
import { STREET_SPOTS } from './spots';
import * as Props from './street-props';

export const DOOR_SECONDS = 0.55;
/** The share of its width that the door loses to the eye as it swings inwards. */
const SWING = 0.75;
const HORIZON = 470;
const STARS = { lowest: 190, areaOfOne: 1700, most: 140 } as const;
const HINTED = Object.values(STREET_SPOTS);
const SCENERY = mural([
  Props.MOON,
  Props.KERB,
  Props.SIDE_WALL,
  Props.UPSTAIRS,
  Props.SHOPFRONT,
  Props.AWNING,
  Props.PORCH,
  Props.STREET_LAMP,
]);

const SIGN = message('cafe.sign');
const SIGN_WIDTH = 204;

function paintRoadMarks(world: World): void {
  eachTile(world, 90, 0, (_, x) => paintBox(world, rect(x - 22, 622, 44, 4), PASTEL.cream, 0.25));
}

/** The corner outside the café, at night. */
export class Street extends Place {
  /** From 0 to 1, or null while the door is shut. */
  private opened: number | null = null;
  private readonly napper = this.seat('comet', 'asleep', { x: 88, y: 426 }, 62);

  openDoor(): void {
    if (this.opened !== null) return;
    this.opened = 0;
    this.world.cues.push({ name: 'door' });
  }

  protected step(seconds: number): void {
    if (this.opened === null || this.opened === 1) return;
    this.opened = this.world.calm ? 1 : Math.min(1, this.opened + seconds / DOOR_SECONDS);
    this.world.moving = true;
  }

  protected paint(): void {
    const { world } = this;
    const heavens = across(world, undefined, STARS.lowest);
    paintWash(world, across(world, undefined, HORIZON), 0x1b1645, 0x7a5694);
    paintWash(world, across(world, HORIZON), 0x43366e, 0x211a46);
    paintStars(
      world,
      heavens,
      Math.min(STARS.most, (heavens.width * heavens.height) / STARS.areaOfOne),
    );
    paintSkyline(world);
    paintNeighbours(world);
    paintRoadMarks(world);
    paintLight(world, Props.MOON, 150, PASTEL.sky, 0.3);
    for (const band of SCENERY) paintProp(world, band);

    const door = paintProp(world, Props.DOOR);
    const lost = door.width * SWING * easeOut(this.opened ?? 0);
    door.width -= lost;
    door.x -= lost / 2;

    paintLabel(world.drawList, SIGN, 157, 267, 34, SIGN_WIDTH).color = PASTEL.butter;
    this.paintLights();
    paintNapper(world, this.napper);
    paintSteam(world, { x: 104, y: 84 }, 1.4);
    this.paintHints(HINTED);
  }

  private paintLights(): void {
    const { world } = this;
    paintLight(world, { x: 157, y: 267 }, 300, PASTEL.rose, 0.3).height = 100;
    paintLight(world, { x: 120, y: 390 }, 240, PASTEL.lamp, 0.2);
    paintLight(world, { x: 334, y: 324 }, 170, PASTEL.lamp, 0.55);
    paintLight(world, { x: 180, y: 516 }, 420, PASTEL.lamp, 0.3).height = 110;
    for (const x of [100, 238, 330]) {
      paintLight(
        world,
        { x, y: 580 },
        100,
        PASTEL.lamp,
        0.22 + Math.sin(world.time + x) * 0.04,
      ).height = 26;
    }
    paintFairyLights(world, { x: 14, y: 146 }, { x: 157, y: 146 }, 14);
    paintFairyLights(world, { x: 157, y: 146 }, { x: 300, y: 146 }, 14);
    paintFairyLights(world, { x: 300, y: 146 }, { x: 470, y: 216 }, 18);
    paintFairyLights(world, { x: 10, y: 334 }, { x: 196, y: 334 }, 20);
    paintFairyLights(world, { x: -63, y: 154 }, { x: 14, y: 146 }, 10);
  }
}
