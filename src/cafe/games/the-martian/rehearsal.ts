import type { Point } from '../../../core/geometry';
import { copyOf, drive, type Motion, type Road } from './drive';
import type { Move } from './formations';
import { HOLDS } from './tuning';

/** Where the rover is meant to be in one step, and how high or low a clumsy driver has it. */
export interface Waypoint extends Point {
  readonly highest: number;
  readonly lowest: number;
}

export interface Rehearsal {
  readonly path: readonly Waypoint[];
  /** Where all the drivers are together on the ground again. */
  readonly end: Motion;
}

/** Drives a move as it is meant, and also early and late with too short and too long a hold. */
export function rehearse(
  road: Road,
  start: Motion,
  move: Move,
  slack: number,
  leastLength: number,
): Rehearsal {
  const drivers = attemptsAt(move, slack).map(([press, hold]) => ({
    press,
    release: press + hold,
    motion: copyOf(start),
  }));
  const end = drivers[0].motion;
  const path: Waypoint[] = [];

  for (let step = 0, over = false; !over; step++) {
    let highest = Infinity;
    let lowest = -Infinity;
    over = step > 2 * slack && end.x > start.x + leastLength;
    for (const { press, release, motion } of drivers) {
      drive(road, motion, step === press, step < release);
      highest = Math.min(highest, motion.y);
      lowest = Math.max(lowest, motion.y);
      over &&= motion.grounded && motion.wish === 0;
    }
    path.push({ x: end.x, y: end.y, highest, lowest });
  }
  return { path, end };
}

/** The path of a greedy driver, who jumps as high as the jets allow. */
export function rehearseLeap(road: Road, start: Motion, delay: number): Point[] {
  const motion = copyOf(start);
  const path: Point[] = [];
  for (let step = 0; step <= delay || !motion.grounded; step++) {
    drive(road, motion, step === delay, true);
    path.push({ x: motion.x, y: motion.y });
  }
  return path;
}

function attemptsAt(move: Move, slack: number): [press: number, hold: number][] {
  if (move === 'duck') return [[-1, 0]];
  const { meant, least, most } = HOLDS[move];
  return [
    [slack, meant],
    [0, least],
    [0, most],
    [2 * slack, least],
    [2 * slack, most],
  ];
}
