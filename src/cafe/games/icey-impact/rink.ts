import { distance, lerp, onCircle, type Point, TAU } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import { showCrack, showThaw } from './effects';
import type { Disc, IceyImpact, Rink } from './state';
import { RINK } from './tuning';

/** How far inside the edge a place is; below zero over the water. */
export function footing(rink: Disc, at: Point): number {
  return rink.radius - distance(rink, at);
}

/** The ice that is not about to go. */
export function soundIce(rink: Rink): Disc {
  return rink.crack?.inside ?? rink;
}

/** In a long round the rink cracks, and then loses all that lies outside the crack. */
export function ThawSystem(match: IceyImpact): void {
  const { rink } = match;
  if (!rink.crack) {
    rink.rest -= STEP_SECONDS;
    if (rink.rest <= 0 && rink.thaws + 1 < RINK.radii.length) openCrack(match);
    return;
  }

  const { inside, left } = rink.crack;
  rink.crack.left -= STEP_SECONDS;
  if (left > RINK.thawSeconds) {
    if (rink.crack.left <= RINK.thawSeconds) showThaw(match);
    return;
  }

  const share = Math.min(1, STEP_SECONDS / left);
  rink.x = lerp(rink.x, inside.x, share);
  rink.y = lerp(rink.y, inside.y, share);
  rink.radius = lerp(rink.radius, inside.radius, share);
  if (share === 1) rink.crack = null;
}

/** Off centre, so that even two who mirror each other do not fall together. */
function openCrack(match: IceyImpact): void {
  const { rink, random } = match;
  const radius = RINK.radii[++rink.thaws];
  const centre = onCircle(rink, (rink.radius - radius) * RINK.drift, random() * TAU);
  rink.crack = { inside: { ...centre, radius }, left: RINK.crackSeconds + RINK.thawSeconds };
  rink.rest = RINK.restSeconds;
  showCrack(match);
}
