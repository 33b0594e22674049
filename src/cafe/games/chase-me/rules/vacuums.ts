import { type EntityId, removeEntity } from 'bitecs';
import { distance, headingTo } from '../../../../core/geometry';
import { bounceBetween, slide, speedOf } from '../../../../engine/ball';
import { entitiesWith } from '../../../../engine/entities';
import { STEP_SECONDS } from '../../../game';
import { countDown, runsOut } from '../../../timers';
import { claimPlace } from './arrivals';
import { foresee, shoveCat } from './cat';
import { enter, isSolid, type Kitchen, type Vacuum, vacuumsOf } from './state';
import { BOSSES, BUILDS, CHARGE, DODGE, FLOOR, FRICTION, isBoss, SPACING, SUCTION } from './tuning';

/** Slower meetings than this pass unnoticed. */
const KNOCK_SPEED = 60;

/** Returns those that can touch the cat. */
export function VacuumSystem(kitchen: Kitchen): Vacuum[] {
  const vacuums = vacuumsOf(kitchen);
  for (const entity of entitiesWith(kitchen.world, kitchen.Vacuum)) {
    const vacuum = kitchen.Vacuum[entity];
    countDown(vacuum, 'fooled');
    if (runsOut(vacuum, 'left')) moveOn(kitchen, entity);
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

function moveOn(kitchen: Kitchen, entity: EntityId): void {
  const vacuum = kitchen.Vacuum[entity];
  const { kind, mode } = vacuum;
  if (mode === 'flat') {
    removeEntity(kitchen.world, entity);
    return kitchen.show.puff(kitchen, vacuum);
  }
  if (mode === 'coming') {
    if (!claimPlace(kitchen, vacuum)) return;
    kitchen.show.arrival(kitchen, vacuum);
  }
  if (!isBoss(kind)) return enter(vacuum, 'prowl', Infinity);

  if (mode === 'prowl') {
    enter(vacuum, 'warn', BOSSES[kind].warn);
    vacuum.heading = headingTo(vacuum, kitchen.cat);
    kitchen.show.warning(kitchen, vacuum);
  } else if (mode === 'warn') {
    enter(vacuum, 'strike', BOSSES[kind].strike);
    kitchen.show.strike(kitchen, vacuum);
  } else enter(vacuum, 'prowl', BOSSES[kind].prowl);
}

function drive(kitchen: Kitchen, vacuum: Vacuum): void {
  const { mode, kind } = vacuum;
  if (mode === 'prowl') pursue(kitchen, vacuum);
  else if (mode === 'flat') brake(vacuum, FRICTION.flat);
  else if (mode === 'dizzy') brake(vacuum, isBoss(kind) ? FRICTION.boss : FRICTION.dizzy);
  else if (mode === 'warn') brake(vacuum, FRICTION.boss);
  else if (mode === 'strike' && kind === 'cyclone') inhale(kitchen, vacuum);
  else if (mode === 'strike') accelerate(vacuum, vacuum.heading, vacuum.pull * CHARGE.pull);
}

function pursue({ cat }: Kitchen, vacuum: Vacuum): void {
  const lead = Math.min(vacuum.lead, distance(vacuum, cat) / vacuum.topSpeed);
  vacuum.heading = headingTo(vacuum, lead > 0 ? foresee(cat, lead) : cat);
  brake(vacuum, FRICTION.rolling);
  accelerate(vacuum, vacuum.heading, vacuum.pull);
}

function inhale({ cat, challenge, lives }: Kitchen, vacuum: Vacuum): void {
  brake(vacuum, FRICTION.boss);
  if (lives === 0 || distance(vacuum, cat) > SUCTION.reach) return;
  const heading = headingTo(cat, vacuum);
  const stride = SUCTION.speed * challenge.pace * STEP_SECONDS;
  shoveCat(cat, Math.cos(heading) * stride, Math.sin(heading) * stride);
}

function isCharging({ kind, mode }: Vacuum): boolean {
  return kind === 'ram' && mode === 'strike';
}

function accelerate({ velocity }: Vacuum, heading: number, pull: number): void {
  velocity.x += Math.cos(heading) * pull * STEP_SECONDS;
  velocity.y += Math.sin(heading) * pull * STEP_SECONDS;
}

function brake({ velocity }: Vacuum, rate: number): void {
  velocity.x *= 1 - rate * STEP_SECONDS;
  velocity.y *= 1 - rate * STEP_SECONDS;
}

/** Whatever has pushed it, it goes no faster than its top speed. */
function roll(vacuum: Vacuum): void {
  const { velocity } = vacuum;
  const most = vacuum.topSpeed * (isCharging(vacuum) ? CHARGE.speed : 1);
  const excess = Math.max(1, speedOf(vacuum) / most);
  velocity.x /= excess;
  velocity.y /= excess;
  slide(vacuum, STEP_SECONDS);
}

function bounceOffWalls(kitchen: Kitchen, vacuum: Vacuum): void {
  const across = bounceBetween(vacuum, 'x', FLOOR.left, FLOOR.right);
  const down = bounceBetween(vacuum, 'y', FLOOR.top, FLOOR.bottom);
  if (!across && !down) return;
  if (isCharging(vacuum)) daze(kitchen, vacuum);
  else if (speedOf(vacuum) > KNOCK_SPEED) knock(kitchen, vacuum);
}

/** Keeps the pack spread out: neighbours steer apart, and bounce if they meet all the same. */
function jostle(kitchen: Kitchen, vacuums: readonly Vacuum[]): void {
  const { room } = SPACING;
  for (let index = 1; index < vacuums.length; index++) {
    for (let other = 0; other < index; other++) {
      const first = vacuums[index];
      const second = vacuums[other];
      const squared = (first.x - second.x) ** 2 + (first.y - second.y) ** 2;
      if (squared > 0 && squared < room * room) meet(kitchen, first, second, Math.sqrt(squared));
    }
  }
}

function meet(kitchen: Kitchen, first: Vacuum, second: Vacuum, gap: number): void {
  const across = (second.x - first.x) / gap;
  const down = (second.y - first.y) / gap;
  const overlap = Math.max(0, first.radius + second.radius - gap);
  const closing =
    (first.velocity.x - second.velocity.x) * across + (first.velocity.y - second.velocity.y) * down;
  const bounce = overlap > 0 ? Math.max(0, closing) : 0;
  const shyness = (first.pull + second.pull) * SPACING.push * (1 - gap / SPACING.room);
  const kick = 2 * bounce + shyness * STEP_SECONDS;

  const give = (vacuum: Vacuum, share: number): void => {
    vacuum.x += across * overlap * share;
    vacuum.y += down * overlap * share;
    vacuum.velocity.x += across * kick * share;
    vacuum.velocity.y += down * kick * share;
    if (bounce > KNOCK_SPEED) knock(kitchen, vacuum);
  };
  const share = massOf(first) / (massOf(first) + massOf(second));
  give(first, share - 1);
  give(second, share);
}

/** Nothing turns a boss from the attack of which it has warned. */
function massOf({ kind, mode }: Vacuum): number {
  return mode === 'warn' || mode === 'strike' ? 1000 : BUILDS[kind].mass;
}

function knock(kitchen: Kitchen, vacuum: Vacuum): void {
  if (vacuum.fooled > 0 && vacuum.mode === 'prowl' && !isBoss(vacuum.kind)) daze(kitchen, vacuum);
  else kitchen.show.knock(kitchen, vacuum);
}

function daze(kitchen: Kitchen, vacuum: Vacuum): void {
  enter(vacuum, 'dizzy', DODGE.dizzySeconds);
  kitchen.show.crash(kitchen, vacuum);
}
