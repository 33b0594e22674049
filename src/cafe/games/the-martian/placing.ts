import type { Point } from '../../../core/geometry';
import type { Formation } from './formations';
import { gapTo, type Hazard, HAZARD_REACH, SHAPES } from './hazards';
import type { Waypoint } from './rehearsal';
import type { Terrain } from './terrain';
import { LOOT, ROVER, SAUCER } from './tuning';

const ROCK_SPACING = 30;
/** From the middle of a jump, the places at which its rocks are tried. */
const SHIFTS = [0, -10, 10, -22, 22];
const SAUCER_RISE = ROVER.middle + ROVER.halfHeight + ROVER.radius + SHAPES.saucer.radius;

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
