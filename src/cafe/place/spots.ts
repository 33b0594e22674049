import type { Rect } from '../../core/geometry';
import { rect } from './prop';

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

export const CABINET_SPOTS: readonly Rect[] = [0, 1, 2, 3].map((slot) =>
  rect(8 + slot * 87, 18, 83, 148),
);
