import type { Point } from '../../../../core/geometry';
import { createRandom, pick, type Random } from '../../../../core/random';
import { drive, type Motion, parkedAt, type Road, valueAt } from './drive';
import { type Formation, FORMATIONS, type Hazard, HAZARD_REACH, type Move } from './hazards';
import { placeCrystals, placeFish, placeHazards, rehearse, rehearseLeap } from './rehearsal';
import { COURSE, LOOT, SAUCER } from './tuning';

const STEPS_BETWEEN_TRIES = 9;
const TRIES_PER_FORMATION = 2;

/** One formation, with the resources that go with it. */
export interface Stretch {
  readonly move: Move;
  readonly hazards: readonly Hazard[];
  readonly crystals: readonly Point[];
  readonly fish: Point | null;
}

/** Lays the course by driving it first, with the real physics, so that there is always a way. */
export interface Planner {
  readonly road: Road;
  readonly random: Random;
  /** The rover that goes ahead; the course is laid as far as it has come. */
  scout: Motion;
  /** How many of the formations have been met. */
  known: number;
  last: Formation | null;
}

export function createPlanner(road: Road, seed: number): Planner {
  const scout = parkedAt(road, 0);
  const planner = { road, random: createRandom(seed), scout, known: 0, last: null };
  rollOn(planner, 0, COURSE.runUp);
  return planner;
}

export function planStretch(planner: Planner): Stretch {
  for (;;) {
    const formation = chooseFormation(planner);
    for (let tries = 0; tries < TRIES_PER_FORMATION; tries++) {
      const stretch = tryFormation(planner, formation);
      if (stretch) return stretch;
      rollOn(planner, STEPS_BETWEEN_TRIES);
    }
  }
}

/** Each is shown as soon as it is due, and none comes twice running once there is a choice. */
function chooseFormation(planner: Planner): Formation {
  const { road, random, scout, known, last } = planner;
  const due = FORMATIONS.at(known);
  if (due && due.from <= scout.x * road.challenge.haste) return FORMATIONS[planner.known++];
  const others = FORMATIONS.slice(0, known).filter((formation) => formation !== last);
  return pick(random, others) ?? FORMATIONS[0];
}

function tryFormation(planner: Planner, formation: Formation): Stretch | null {
  const { road, random, scout } = planner;
  const { move, above } = formation;
  const slack = Math.round(valueAt(road.challenge.slack, scout.x));
  const length = 2 * HAZARD_REACH + above * SAUCER.spacing;
  const { path, end } = rehearse(road, scout, move, slack, move === 'duck' ? length : 0);
  const hazards = placeHazards(road.terrain, formation, path);
  if (!hazards) return null;

  const tempts = move !== 'hold' && random() < LOOT.fishChance;
  const leap = tempts ? rehearseLeap(road, scout, move === 'duck' ? 0 : slack) : null;
  const fish = leap && placeFish(leap, path, hazards);
  planner.scout = end;
  planner.last = formation;
  // The greedy get room to land, but none to rest.
  rollOn(planner, valueAt(road.challenge.rest, end.x), fish ? leap[leap.length - 1].x : 0);
  return { move, hazards, fish, crystals: placeCrystals(path.slice(slack, -slack)) };
}

/** For at least `steps`, at least as far as `x`, and until the wheels are down. */
function rollOn({ road, scout }: Planner, steps: number, x = 0): void {
  for (let step = 0; step < steps || scout.x < x || !scout.grounded; step++)
    drive(road, scout, false, false);
}
