import type { CatId } from '../../../core/cats';
import type { Color } from '../../../core/color';
import type { Drawing } from '../../../core/drawing';
import type { Message } from '../../../core/message';
import {
  BUNTING,
  CLUTTER,
  CREEPER,
  FLOWER_BED,
  GLASSHOUSE,
  GRASS,
  RAFTERS,
  SEEDLINGS,
} from './backdrop-drawings';
import { BOOKS, BRICKS, BULB, MOONFLOWER, POTS, VINE_TOMATO } from './prop-drawings';
import { COURSE } from './tuning';
import { WORDS } from './words';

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
    far: FLOWER_BED,
    ground: GRASS,
    ceiling: CREEPER,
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
    far: GLASSHOUSE,
    ground: SEEDLINGS,
    ceiling: CREEPER,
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
    far: RAFTERS,
    ground: CLUTTER,
    ceiling: BUNTING,
    anchor: BULB,
    wall: BOOKS,
  },
];

export function placeAt(x: number): Place {
  return PLACES[Math.floor(Math.max(0, x) / COURSE.placeLength) % PLACES.length];
}
