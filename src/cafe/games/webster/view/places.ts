import type { CatId } from '../../../../core/cats';
import { type Color, mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, lerp } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import { FIELD } from '../../../game';
import { eachTile, paintBand, paintSky, paintStars } from '../../../scenery';
import { signPlace } from '../../../wide-view';
import type { Webster } from '../rules/state';
import { COURSE, FLOOR } from '../rules/tuning';
import { WORDS } from '../words';
import * as art from './backdrop-drawings';
import { BOOKS, BRICKS, BULB, INK, MOONFLOWER, PEARL, POTS, VINE_TOMATO } from './drawings';

export interface Place {
  readonly name: Message;
  readonly cat: CatId;
  readonly sky: Color;
  readonly haze: Color;
  /** Tints the scenery. */
  readonly color: Color;
  /** How much of the moon and stars shows, from 0 to 1. */
  readonly openness: number;
  readonly far: Drawing;
  readonly ground: Drawing;
  readonly ceiling: Drawing;
  readonly anchor: Drawing;
  readonly wall: Drawing;
}

const PLACES: readonly Place[] = [
  {
    name: WORDS.places.garden,
    cat: 'mochi',
    sky: 0x080628,
    haze: 0x231a66,
    color: 0x5f8dff,
    openness: 1,
    far: art.FLOWER_BED,
    ground: art.GRASS,
    ceiling: art.CREEPER,
    anchor: MOONFLOWER,
    wall: BRICKS,
  },
  {
    name: WORDS.places.greenhouse,
    cat: 'nova',
    sky: 0x03121f,
    haze: 0x07393f,
    color: 0x25cfb0,
    openness: 0.55,
    far: art.GLASSHOUSE,
    ground: art.SEEDLINGS,
    ceiling: art.CREEPER,
    anchor: VINE_TOMATO,
    wall: POTS,
  },
  {
    name: WORDS.places.attic,
    cat: 'pudding',
    sky: 0x12061f,
    haze: 0x34154a,
    color: 0xb56cff,
    openness: 0,
    far: art.RAFTERS,
    ground: art.CLUTTER,
    ceiling: art.BUNTING,
    anchor: BULB,
    wall: BOOKS,
  },
];

/** One place fades into the next over this distance. */
const FADE_LENGTH = 400;
const MOON_AT = { across: 0.8, y: 88 };
const DUSK = createLook({ shape: 'fade', layer: Layer.floor, color: INK });
const SHADE = createLook({ layer: Layer.effects, color: INK, alpha: 0.7 });
const GROUND = createLook({ layer: Layer.floor, color: INK });

/** A band of scenery that slides by at `pace` times the camera's. */
interface Row {
  readonly part: 'far' | 'ground' | 'ceiling';
  readonly y: number;
  readonly pace: number;
  readonly layer: number;
  /** How far its colour sinks into the haze. */
  readonly mist: number;
}

const FAR: Row = { part: 'far', y: 280, pace: 0.2, layer: Layer.sky, mist: 0.62 };
const MIDDLE: Row = { part: 'ground', y: 520, pace: 0.55, layer: Layer.floor, mist: 0.45 };
/** The rows beyond the field's top and foot fill a tall window. */
const FOREGROUND: readonly Row[] = [
  { part: 'ceiling', y: 48, pace: 1, layer: Layer.pieces, mist: 0.25 },
  { part: 'ceiling', y: -4, pace: 1.1, layer: Layer.pieces, mist: 0.5 },
  { part: 'ceiling', y: -56, pace: 1.2, layer: Layer.pieces, mist: 0.7 },
  { part: 'ceiling', y: -108, pace: 1.3, layer: Layer.pieces, mist: 0.8 },
  { part: 'ceiling', y: -160, pace: 1.4, layer: Layer.pieces, mist: 0.8 },
  { part: 'ground', y: 586, pace: 1.25, layer: Layer.effects, mist: 0 },
  { part: 'ground', y: 660, pace: 1.5, layer: Layer.effects, mist: 0.45 },
];

export function placeAt(x: number): Place {
  return PLACES[Math.floor(Math.max(0, x) / COURSE.placeLength) % PLACES.length];
}

export function paintBackdrop(state: Webster, list: DrawList): void {
  const { world } = state;
  const [from, to, share] = blendOf(state);
  const openness = lerp(from.openness, to.openness, share);
  const { left, right } = viewOf(world);
  const moon = { x: lerp(left, right, MOON_AT.across), y: signPlace(world, MOON_AT.y).y };
  paintSky(world, mixColors(from.sky, to.sky, share), mixColors(from.haze, to.haze, share));
  paintStars(world, 26, 380, 0.04, openness);
  tint(paintLight(list, moon, 260, Layer.sky), PEARL, 0.22 * openness);
  paintSprite(list, art.MOON, moon.x, moon.y, Layer.sky).alpha = openness;
  paintRow(state, list, FAR);
  paintRow(state, list, MIDDLE);
  paintBand(world, DUSK, FLOOR, FIELD.height - 25);
  paintBand(world, GROUND, FIELD.height - 26, FIELD.height + 1);
}

export function paintForeground(state: Webster, list: DrawList): void {
  // The cat ducks behind this.
  paintBand(state.world, DUSK, FIELD.height - 20, FIELD.height).layer = Layer.pieces;
  paintBand(state.world, GROUND, FIELD.height - 1, Infinity).layer = Layer.pieces;
  for (const row of FOREGROUND) paintRow(state, list, row);
  // The gauges are read against this.
  const { y } = signPlace(state.world, 0);
  paintBand(state.world, SHADE, -Infinity, y - 25);
  Object.assign(paintBand(state.world, SHADE, y - 25, y + 30), { shape: 'fade', angle: Math.PI });
}

/** The place that is being left, the one that is being entered, and how far the change has got. */
function blendOf({ spider: { x } }: Webster): [Place, Place, number] {
  const share = clamp((x % COURSE.placeLength) / FADE_LENGTH, 0, 1);
  return [placeAt(x - FADE_LENGTH), placeAt(x), x < FADE_LENGTH ? 1 : share];
}

function paintRow(state: Webster, list: DrawList, row: Row): void {
  const { top, bottom } = viewOf(state.world);
  const [from, to, share] = blendOf(state);
  const paintTiles = (place: Place, alpha: number): void => {
    const drawing = place[row.part];
    const color = mixColors(place.color, place.haze, row.mist);
    if (Math.abs(row.y - clamp(row.y, top, bottom)) > drawing.height / 2) return;
    eachTile(state.world, drawing.width, row.pace, (_, x) => {
      tint(paintSprite(list, drawing, x, row.y, row.layer), color, alpha);
    });
  };
  if (share < 1) paintTiles(from, 1 - share);
  paintTiles(to, share);
}
