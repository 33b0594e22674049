import { Layer } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, lerp } from '../../../../core/geometry';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import type { World } from '../../../../engine/world';
import { FIELD } from '../../../game';
import {
  type Beat,
  canGoOn,
  comesAlong,
  secondsSince,
  type Stop,
  type Walk,
} from '../rules/afterlife';
import { ARCH, CAT, CREAM, DOOR, FOOT, HERON, ONWARD, STEPPING_STONE } from './lake-drawings';
import { paintFigure, project, type Spot } from './paint-lake';
import { KEEPSAKES, SPIRITS } from './spirits';

const SIZES = { speaker: 1.6, companion: 0.48, heron: 1.85, gift: 1.8, door: 2.3, cat: 0.82 };
const DEED_SECONDS = 2.4;
/** In the door's drawing, from its middle to its hinge. */
const HINGE = 27;
/** How far to the side of the cat each companion walks. */
const PLACES = [58, -66, 100, -106, 142, -146];

const smooth = (share: number): number => share * share * (3 - 2 * share);
const done = (walk: Walk, beat: Beat): number =>
  smooth(clamp(secondsSince(walk, beat) / DEED_SECONDS, 0, 1));

function paintGlow({ drawList }: World, spot: Spot, size: number, alpha: number): void {
  const at = { x: spot.x, y: spot.y - size * spot.scale * 0.2 };
  tint(paintLight(drawList, at, size * spot.scale, Layer.floor), CREAM, alpha * spot.alpha);
}

function paintDoor(world: World, walk: Walk, { y }: Stop): void {
  const spot = project(walk, 0, y);
  const open = done(walk, 'doorHeld') + done(walk, 'doorOpens');
  paintGlow(world, spot, 520, 0.15 + open * 0.45);
  paintFigure(world.drawList, ARCH, spot, SIZES.door);
  const door = paintFigure(world.drawList, DOOR, spot, SIZES.door);
  door.width *= 1 - open * 0.8;
  door.x -= open * 0.8 * HINGE * spot.scale * SIZES.door;
  paintFigure(world.drawList, HERON, project(walk, 165, y - 5), SIZES.heron * 0.85);
}

/** A stop is clear only near its own place to halt, so that one is met at a time. */
function presenceOf({ cat }: Walk, stop: Stop): number {
  const ahead = stop.halt - cat.y;
  const coming = lerp(1, 0.12, clamp((ahead - 40) / 130, 0, 1));
  return ahead >= 0 ? coming : clamp((ahead + 125) / 70, 0, 1);
}

function paintStop(world: World, walk: Walk, stop: Stop, place: number): void {
  const { drawList: list, time } = world;
  const presence = presenceOf(walk, stop);
  const seat = project(walk, stop.x, stop.y);
  const stone = paintSprite(list, STEPPING_STONE, seat.x, seat.y, Layer.floor, seat.scale * 1.7);
  tint(stone, 0xa79ad8, seat.alpha * presence);

  const joined = smooth(stop.joined);
  const gone = smooth(stop.gone);
  const along = lerp(stop.y, walk.cat.y - 12, joined) + gone * 125;
  const seen = project(walk, lerp(stop.x, place, joined) * (1 - gone), along);
  const spot = { ...seen, alpha: seen.alpha * Math.max(presence, joined) * (1 - gone ** 4) };
  if (spot.alpha === 0) return;
  paintGlow(world, spot, lerp(330, 110, joined), 0.22);
  if (!stop.kind) return void paintFigure(list, HERON, spot, SIZES.heron);

  const isGift = stop.what === 'gift';
  const size = isGift ? SIZES.gift : lerp(SIZES.speaker, SIZES.companion, joined);
  const breath = Math.sin(time * 1.3 + stop.halt);
  const mark = paintFigure(list, (isGift ? KEEPSAKES : SPIRITS)[stop.kind], spot, size);
  mark.height *= 1 + breath * 0.012;
  mark.y -= isGift ? (breath * 4 - 48) * spot.scale : breath * 0.7;
  mark.angle = Math.sin(walk.cat.y / 9 + place) * 0.05 * joined * walk.pace;
}

function paintMochi(world: World, walk: Walk, armed: boolean): void {
  const { drawList: list, time } = world;
  const { cat, pace } = walk;
  const holding = done(walk, 'doorHeld');
  const along = cat.y + holding * 88 + done(walk, 'inDoorway') * 100;
  const spot = project(walk, lerp(cat.x, -62, holding), along);
  const scale = spot.scale * SIZES.cat;
  const stride = Math.sin(cat.y / 7) * pace;
  const listening = walk.line !== null && walk.stops[walk.stop].what === 'spirit';
  const sorrow = listening ? Math.min(1, ((walk.line ?? 0) * 2 + Math.min(walk.waited, 2)) / 4) : 0;
  const nod = sorrow * 3 + Math.abs(stride) * 1.5;
  const part = (drawing: Drawing, x: number, y: number, angle = 0): void => {
    const at = { x: spot.x + x * scale, y: spot.y + (y - FOOT) * scale };
    paintSprite(list, drawing, at.x, at.y, Layer.pieces, scale).angle = angle;
  };

  paintGlow(world, spot, 150, 0.12);
  if (armed) {
    const sunk = done(walk, 'swordDown');
    const hand = project(walk, cat.x - 27 - sunk * 30, cat.y);
    const y = hand.y - 18 + sunk * 30;
    const sword = paintSprite(list, CAT.sword, hand.x, y, Layer.pieces, SIZES.cat);
    sword.angle = 0.35 + sunk;
    sword.alpha = 1 - sunk;
  }
  for (const side of [-1, 1]) {
    part(CAT.paw, side * 13, 57 + side * stride * 4);
    part(CAT.ear, side * 15 + stride, nod - 13, side * (0.35 + sorrow * 0.75));
  }
  part(CAT.body, 0, 0, stride * 0.03);
  part(CAT.head, stride, nod);
  part(CAT.tail, 3, 50, Math.sin(time * 0.9) * 0.12 + sorrow * 0.6);
}

export function paintWalkers(world: World, walk: Walk, armed: boolean): void {
  const companions = walk.stops.filter(comesAlong);
  // The mouse has asked to walk next to the cat.
  const mouse = companions.findIndex(({ kind }) => kind === 'mouse');
  if (mouse > 0) companions.unshift(...companions.splice(mouse, 1));
  for (const stop of walk.stops.toReversed()) {
    if (stop.what === 'door') paintDoor(world, walk, stop);
    else paintStop(world, walk, stop, PLACES[companions.indexOf(stop)] ?? 0);
  }
  paintMochi(world, walk, armed);
  if (!canGoOn(walk)) return;
  const x = FIELD.width - 24 + Math.sin(world.time * 2.5) * 2;
  paintSprite(world.drawList, ONWARD, x, 325, Layer.front);
}
