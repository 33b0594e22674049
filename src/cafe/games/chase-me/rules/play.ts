import type { Input } from '../../../../core/arcade-input';
import { distance, headingTo, type Point } from '../../../../core/geometry';
import { launch, speedOf } from '../../../../engine/ball';
import { countDown, runsOut } from '../../../timers';
import { callVacuums } from './arrivals';
import { steerCat } from './cat';
import { enter, hasWon, type Kitchen, secondsLeft, type Vacuum, vacuumsOf } from './state';
import { CAT, DODGE, FLAT_SECONDS, HUMP } from './tuning';
import { VacuumSystem } from './vacuums';

export function play(kitchen: Kitchen, input: Input): void {
  const { cat, lives } = kitchen;
  if (lives > 0) steerCat(cat, input);
  const pursuers = VacuumSystem(kitchen);
  if (lives === 0 || hasWon(kitchen)) {
    kitchen.stepsAfter++;
    return;
  }

  countDown(cat, 'mercy');
  if (runsOut(kitchen, 'streakLeft')) kitchen.streak = 0;
  for (const vacuum of pursuers) if (cat.mercy === 0) meetCat(kitchen, vacuum, pursuers);
  if (kitchen.lives === 0) return;

  kitchen.steps++;
  if (secondsLeft(kitchen) === 0) endLevel(kitchen);
}

function meetCat(kitchen: Kitchen, vacuum: Vacuum, pursuers: readonly Vacuum[]): void {
  const gap = distance(vacuum, kitchen.cat) - vacuum.radius - CAT.radius;
  if (gap <= 0) return catchCat(kitchen, pursuers);
  const clear = gap > DODGE.clear;
  if (vacuum.pass === 'close' && (clear || hasOvershot(vacuum, kitchen.cat)))
    dodge(kitchen, vacuum);
  if (clear) vacuum.pass = 'far';
  else if (vacuum.pass === 'far' && gap < DODGE.close && isLunging(vacuum)) vacuum.pass = 'close';
}

function hasOvershot({ x, y, velocity }: Vacuum, cat: Point): boolean {
  return (cat.x - x) * velocity.x + (cat.y - y) * velocity.y < 0;
}

function isLunging(vacuum: Vacuum): boolean {
  return vacuum.mode !== 'dizzy' && speedOf(vacuum) > vacuum.topSpeed * DODGE.leastSpeed;
}

function dodge(kitchen: Kitchen, vacuum: Vacuum): void {
  vacuum.pass = 'counted';
  vacuum.fooled = DODGE.fooledSeconds;
  kitchen.dodges++;
  kitchen.streak++;
  kitchen.streakLeft = DODGE.streakSeconds;
  kitchen.show.dodge(kitchen, vacuum);
}

function catchCat(kitchen: Kitchen, pursuers: readonly Vacuum[]): void {
  const { cat } = kitchen;
  kitchen.lives--;
  kitchen.spotless = false;
  kitchen.streak = 0;
  cat.mercy = CAT.mercySeconds;
  for (const vacuum of pursuers) {
    vacuum.pass = 'counted';
    if (distance(vacuum, cat) > CAT.hissReach) continue;
    launch(vacuum, headingTo(cat, vacuum), CAT.hissSpeed);
    enter(vacuum, 'dizzy', DODGE.dizzySeconds);
  }
  kitchen.show.catch(kitchen);
}

function endLevel(kitchen: Kitchen): void {
  for (const vacuum of vacuumsOf(kitchen)) enter(vacuum, 'flat', FLAT_SECONDS);
  kitchen.cat.mercy = 0;
  if (hasWon(kitchen)) return kitchen.show.levelEnd(kitchen, false);

  const { lives } = kitchen;
  if (kitchen.level >= HUMP.level) kitchen.lives = kitchen.mostLives = HUMP.lives;
  else if (kitchen.spotless && lives < kitchen.mostLives) kitchen.lives++;
  kitchen.spotless = true;
  kitchen.level++;
  callVacuums(kitchen);
  kitchen.show.levelEnd(kitchen, kitchen.lives > lives);
}
