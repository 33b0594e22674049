import type { Point } from '../../../core/geometry';
import { between, type Random } from '../../../core/random';

/** A block of keys that is the same on QWERTY, QWERTZ and AZERTY keyboards. */
const KEY_ROWS = ['ERT', 'DFG', 'CVB'];
const LAWN = { left: 50, right: 310, top: 262, bottom: 564 };
/** More than two moles' reach, so that no tap is within two. */
const SPACING = 97;
const THROWS = 300;

export const MOST_HOLES = KEY_ROWS.join('').length;

export interface Plot extends Readonly<Point> {
  readonly letter: string;
}

/** Every hole that a run may come to, in the order in which they open. */
export function scatterPlots(random: Random): Plot[] {
  let spots: Point[] = [];
  while (spots.length < MOST_HOLES) spots = throwSpots(random);
  return spots.map((spot) => ({ ...spot, letter: letterOf(spot, spots) }));
}

/** Early throws may leave too little room for the rest, and then it falls short. */
function throwSpots(random: Random): Point[] {
  const spots: Point[] = [];
  for (let thrown = 0; thrown < THROWS && spots.length < MOST_HOLES; thrown++) {
    const x = between(random, LAWN.left, LAWN.right);
    const y = between(random, LAWN.top, LAWN.bottom);
    if (spots.every((spot) => Math.hypot(spot.x - x, spot.y - y) >= SPACING)) spots.push({ x, y });
  }
  return spots;
}

/** Keys lie on the keyboard as their holes lie on the lawn. */
function letterOf(spot: Point, spots: readonly Point[]): string {
  const rowOf = ({ y }: Point): number =>
    Math.floor(spots.filter((other) => other.y < y).length / KEY_ROWS[0].length);
  const row = rowOf(spot);
  return KEY_ROWS[row][spots.filter((other) => rowOf(other) === row && other.x < spot.x).length];
}
