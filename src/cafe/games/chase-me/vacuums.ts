import { removeEntity } from 'bitecs';
import { distance, headingTo } from '../../../core/geometry';
import { entitiesWith } from '../../../engine/entities';
import { STEP_SECONDS } from '../../game';
import { claimPlace } from './arrivals';
import { foresee, shoveCat } from './cat';
import { bounceOffWalls, jostle } from './crashes';
import { showArrival, showPuff, showStrike, showWarning } from './effects';
import { accelerate, brake, roll } from './motion';
import { enter, isBoss, isSolid, type Kitchen, type Vacuum, vacuumsOf } from './state';
import { BOSS_BRAKING, BOSSES, CHARGE, DODGE, FLAT, FRICTION, SUCTION } from './tuning';

/** Returns those that can touch the cat. */
export function VacuumSystem(kitchen: Kitchen): Vacuum[] {
  const vacuums = vacuumsOf(kitchen);
  for (const vacuum of vacuums) {
    vacuum.left -= STEP_SECONDS;
    vacuum.fooled -= STEP_SECONDS;
    if (vacuum.left <= 0) moveOn(kitchen, vacuum);
    drive(kitchen, vacuum);
  }
  const solid = vacuums.filter(isSolid);
  jostle(kitchen, solid);
  for (const vacuum of vacuums) {
    roll(vacuum);
    bounceOffWalls(kitchen, vacuum);
  }
  return solid;
}

function moveOn(kitchen: Kitchen, vacuum: Vacuum): void {
  const { kind, mode } = vacuum;
  if (mode === 'flat') return clearAway(kitchen, vacuum);
  if (mode === 'coming') {
    if (!claimPlace(kitchen, vacuum)) return;
    showArrival(kitchen, vacuum);
  }
  if (!isBoss(kind)) return enter(vacuum, 'prowl', Infinity);

  if (mode === 'prowl') {
    enter(vacuum, 'warn', BOSSES[kind].warn);
    vacuum.heading = headingTo(vacuum, kitchen.cat);
    showWarning(kitchen, vacuum);
  } else if (mode === 'warn') {
    enter(vacuum, 'strike', BOSSES[kind].strike);
    showStrike(kitchen, vacuum);
  } else enter(vacuum, 'prowl', BOSSES[kind].prowl);
}

function clearAway(kitchen: Kitchen, vacuum: Vacuum): void {
  const { world, Vacuum } = kitchen;
  const entity = entitiesWith(world, Vacuum).find((it) => Vacuum[it] === vacuum);
  if (entity !== undefined) removeEntity(world, entity);
  showPuff(kitchen, vacuum);
}

function drive(kitchen: Kitchen, vacuum: Vacuum): void {
  const { mode, kind } = vacuum;
  if (mode === 'prowl') pursue(kitchen, vacuum);
  else if (mode === 'flat') brake(vacuum, FLAT.friction);
  else if (mode === 'dizzy') brake(vacuum, isBoss(kind) ? BOSS_BRAKING : DODGE.dizzyFriction);
  else if (mode === 'warn') brake(vacuum, BOSS_BRAKING);
  else if (mode === 'strike' && kind === 'cyclone') inhale(kitchen, vacuum);
  else if (mode === 'strike') accelerate(vacuum, vacuum.heading, vacuum.pull * CHARGE.pull);
}

function pursue({ cat }: Kitchen, vacuum: Vacuum): void {
  const lead = Math.min(vacuum.lead, distance(vacuum, cat) / vacuum.topSpeed);
  vacuum.heading = headingTo(vacuum, lead > 0 ? foresee(cat, lead) : cat);
  brake(vacuum, FRICTION);
  accelerate(vacuum, vacuum.heading, vacuum.pull);
}

function inhale({ cat, challenge, lives }: Kitchen, vacuum: Vacuum): void {
  brake(vacuum, BOSS_BRAKING);
  if (lives === 0 || distance(vacuum, cat) > SUCTION.reach) return;
  const heading = headingTo(cat, vacuum);
  const stride = SUCTION.speed * challenge.pace * STEP_SECONDS;
  shoveCat(cat, Math.cos(heading) * stride, Math.sin(heading) * stride);
}
