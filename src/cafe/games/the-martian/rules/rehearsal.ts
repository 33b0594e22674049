import type { Point } from '../../../../core/geometry';
import { copyOf, drive, type Motion, type Road } from './drive';
import { type Formation, gapTo, type Hazard, HAZARD_REACH, type Move, SHAPES } from './hazards';
import type { Terrain } from './terrain';
import { HOLDS, LOOT, ROVER, SAUCER } from './tuning';

const ROCK_SPACING = 30;
/** From the middle of a jump, the places at which its rocks are tried. */
const SHIFTS = [0, -10, 10, -22, 22];
const SAUCER_RISE = ROVER.middle + ROVER.halfHeight + ROVER.radius + SHAPES.saucer.radius;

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

/** Sets a formation round a rehearsed path so that no driver touches it; null if it cannot fit. */
export function placeHazards(
  terrain: Terrain,
  { below, above }: Formation,
  path: readonly Waypoint[],
): Hazard[] | null {
  const first = path[0].x;
  const last = path[path.length - 1].x;
  // Nothing may reach into the stretches before and after, which know nothing of it.
  const fits = (hazard: Hazard): boolean =>
    hazard.x > first + HAZARD_REACH &&
    hazard.x < last - HAZARD_REACH &&
    hazard.y > SAUCER.highest &&
    path.every(({ x, lowest }) => gapTo(hazard, x, lowest) > 0);

  for (const shift of SHIFTS) {
    const middle = (first + last) / 2 + shift;
    const hazards = below.map((kind, index) => {
      const x = middle + (index - (below.length - 1) / 2) * ROCK_SPACING;
      return { kind, x, y: terrain.groundAt(x) - (kind === 'saucer' ? SAUCER.hover : 0) };
    });
    for (let index = 0; index < above; index++)
      hazards.push(saucerOver(path, middle + (index - (above - 1) / 2) * SAUCER.spacing));
    if (hazards.every(fits)) return hazards;
  }
  return null;
}

/** Evenly along the path as it is meant, so that the line shows the way. */
export function placeCrystals(path: readonly Point[]): Point[] {
  const crystals: Point[] = [];
  let last = path[0];
  for (const point of path) {
    if (
      crystals.length > 0 &&
      (point.x - last.x) ** 2 + (point.y - last.y) ** 2 < LOOT.spacing ** 2
    )
      continue;
    crystals.push({ x: point.x, y: point.y - ROVER.middle });
    last = point;
  }
  return crystals;
}

/** At the top of a greedy leap, if that leap can be survived and the safe path does not pass it. */
export function placeFish(
  leap: readonly Point[],
  path: readonly Waypoint[],
  hazards: readonly Hazard[],
): Point | null {
  const top = leap.reduce((best, point) => (point.y < best.y ? point : best));
  const safe = hazards.every((hazard) => leap.every(({ x, y }) => gapTo(hazard, x, y) > 0));
  const apart = path.every(({ y }) => y - top.y > LOOT.fishApart);
  return safe && apart ? { x: top.x, y: top.y - ROVER.middle } : null;
}

function saucerOver(path: readonly Waypoint[], x: number): Hazard {
  let top = Infinity;
  for (const point of path)
    if (Math.abs(point.x - x) < HAZARD_REACH) top = Math.min(top, point.highest);
  return { kind: 'saucer', x, y: top - SAUCER_RISE - SAUCER.headroom };
}
