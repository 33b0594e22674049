import { bounceBetween, speedOf } from '../../../engine/ball';
import { STEP_SECONDS } from '../../game';
import { showCrash, showKnock } from './effects';
import { isCharging } from './motion';
import { enter, isBoss, type Kitchen, type Vacuum } from './state';
import { BUILDS, DODGE, FLOOR, SPACING } from './tuning';

/** Slower meetings than this pass unnoticed. */
const KNOCK_SPEED = 60;

export function bounceOffWalls(kitchen: Kitchen, vacuum: Vacuum): void {
  const across = bounceBetween(vacuum, 'x', FLOOR.left, FLOOR.right);
  const down = bounceBetween(vacuum, 'y', FLOOR.top, FLOOR.bottom);
  if (!across && !down) return;
  if (isCharging(vacuum)) daze(kitchen, vacuum);
  else if (speedOf(vacuum) > KNOCK_SPEED) knock(kitchen, vacuum);
}

/** Keeps the pack spread out: neighbours steer apart, and bounce if they meet all the same. */
export function jostle(kitchen: Kitchen, vacuums: readonly Vacuum[]): void {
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
  else showKnock(kitchen, vacuum);
}

function daze(kitchen: Kitchen, vacuum: Vacuum): void {
  enter(vacuum, 'dizzy', DODGE.dizzySeconds);
  showCrash(kitchen, vacuum);
}
