import { addEntity } from 'bitecs';
import { distance, headingTo, type Point } from '../../../../core/geometry';
import { between } from '../../../../core/random';
import { attach } from '../../../../engine/world';
import { enter, type Kitchen, type Vacuum, vacuumsOf } from './state';
import { ARRIVAL, BUILDS, CHASE, CUNNING, FLOOR, HUMP, type Kind, rosterOf } from './tuning';

const INSET = 46;
/** In choosing a place, distance from the cat and from others counts only up to these. */
const ENOUGH = { fromCat: 230, fromOthers: 90 };

/** Marks where each of this level's pursuers will come in. */
export function callVacuums(kitchen: Kitchen): void {
  rosterOf(kitchen.level, kitchen.firstPursuers).forEach((kind, index) => {
    const wait = ARRIVAL.warningSeconds + index * ARRIVAL.staggerSeconds;
    addVacuum(kitchen, kind, freePlace(kitchen), wait);
  });
}

export function addVacuum(kitchen: Kitchen, kind: Kind, at: Point, wait: number): Vacuum {
  const { world, challenge, level, cat } = kitchen;
  const { radius, speed, pull, lead } = BUILDS[kind];
  const later = level - HUMP.level;
  const gains = (later < 0 ? level - 1 : HUMP.gains + later * HUMP.laterGain) * challenge.growth;
  const vacuum: Vacuum = {
    x: at.x,
    y: at.y,
    radius,
    velocity: { x: 0, y: 0 },
    kind,
    topSpeed: speed * (CHASE.speed * challenge.pace + CHASE.speedGain * gains),
    pull: pull * (CHASE.pull * challenge.pace + CHASE.pullGain * gains),
    lead: lead * Math.min(1, CUNNING.first + CUNNING.gain * gains),
    mode: 'coming',
    left: wait,
    heading: headingTo(at, cat),
    pass: 'far',
    fooled: 0,
  };
  attach(world, addEntity(world), kitchen.Vacuum, vacuum);
  return vacuum;
}

/** Tells whether it may come in. If the cat is in the way, it gives warning of another place. */
export function claimPlace(kitchen: Kitchen, vacuum: Vacuum): boolean {
  const { cat } = kitchen;
  if (distance(vacuum, cat) - vacuum.radius - cat.radius >= ARRIVAL.clearance) return true;
  Object.assign(vacuum, freePlace(kitchen));
  enter(vacuum, 'coming', ARRIVAL.secondWarningSeconds);
  return false;
}

function freePlace(kitchen: Kitchen): Point {
  const { random, cat } = kitchen;
  const others = vacuumsOf(kitchen).filter(({ mode }) => mode !== 'flat');
  const places = Array.from({ length: ARRIVAL.placesTried }, () => ({
    x: between(random, FLOOR.left + INSET, FLOOR.right - INSET),
    y: between(random, FLOOR.top + INSET, FLOOR.bottom - INSET),
  }));
  const merits = places.map(
    (place) =>
      Math.min(ENOUGH.fromCat, distance(place, cat)) *
      Math.min(ENOUGH.fromOthers, ...others.map((other) => distance(place, other))),
  );
  return places[merits.indexOf(Math.max(...merits))];
}
