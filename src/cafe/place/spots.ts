import type { Rect } from '../../core/geometry';
import { FIELD } from '../game';
import { rect, times } from './prop';

/** Where each thing that can be used lies in the field. No side is under 60: a finger's width. */
export const STREET_SPOTS = {
  door: rect(196, 336, 84, 154),
  comet: rect(62, 392, 96, 64),
} as const;

export const ROOM_SPOTS = {
  books: rect(8, 204, 92, 112),
  nova: rect(132, 254, 90, 62),
  menu: rect(262, 204, 88, 102),
  jukebox: rect(10, 336, 84, 126),
  mochi: rect(186, 334, 68, 64),
  machine: rect(264, 320, 86, 78),
  biscuit: rect(12, 512, 104, 72),
  table: rect(150, 474, 150, 112),
} as const;

/** How a place is laid out for a shape of window. */
export interface Layout {
  /** The part of the place that the window must show. Scenery runs on beyond it. */
  readonly stage: Rect;
  readonly cabinets: readonly Rect[];
}

export const CABINET = { width: 83, height: 148 } as const;
/** Beside the room, cabinets stand in two tiers, and are a little larger. */
export const ARCADE = { left: 380, pitch: 100, scale: 1.12, feet: [360, 540] } as const;

const UPRIGHT: Layout = {
  stage: rect(0, 0, FIELD.width, FIELD.height),
  cabinets: times(4, (slot) => rect(8 + slot * 87, 18, CABINET.width, CABINET.height)),
};

const LARGE_TEXT: Layout = {
  stage: rect(0, -56, FIELD.width, FIELD.height + 56),
  cabinets: times(3, (slot) => rect(5 + slot * 118, -38, 114, 204)),
};

function wideRoom(columns: number): Layout {
  const [width, height] = [CABINET.width * ARCADE.scale, CABINET.height * ARCADE.scale];
  return {
    stage: rect(0, 140, ARCADE.left + columns * ARCADE.pitch, 480),
    cabinets: ARCADE.feet.flatMap((foot) =>
      times(columns, (column) =>
        rect(ARCADE.left + column * ARCADE.pitch, foot - height, width, height),
      ),
    ),
  };
}

export const ROOM_LAYOUTS = {
  upright: UPRIGHT,
  largeText: LARGE_TEXT,
  wide: wideRoom(3),
  widest: wideRoom(6),
} as const;

const UPRIGHT_STREET: Layout = { ...UPRIGHT, cabinets: [] };
const WIDE_STREET: Layout = { stage: rect(0, 60, 320, 500), cabinets: [] };
export const STREET_LAYOUTS = {
  upright: UPRIGHT_STREET,
  largeText: UPRIGHT_STREET,
  wide: WIDE_STREET,
  widest: WIDE_STREET,
} as const;

export type WindowShape = keyof typeof ROOM_LAYOUTS;
