import type { Input } from '../../../core/arcade-input';
import type { Point } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import { showBlast, showHit, showLevel, showMiss, showSecond } from './effects';
import { swingHammer } from './hammer';
import { digHole, holesOf, targetOf } from './holes';
import { enter, poppersOf } from './poppers';
import type { Garden, Popper } from './state';
import {
  BOMB_REACH,
  FULL_SECONDS,
  HITS_PER_LEVEL,
  levelOf,
  MOLE_REACH,
  SECONDS_PER_HIT,
} from './tuning';

export function StrikeSystem(garden: Garden, input: Input): void {
  const keyed = holesOf(garden)
    .filter(({ letter }) => input.pressed.includes(`Key${letter}`))
    .map(targetOf);
  if (input.pointed && input.pointer) {
    Object.assign(garden.aim, input.pointer);
    garden.device = input.hovering ? 'mouse' : 'finger';
  }
  if (input.pressed.length > 0) garden.device = 'keys';
  for (const at of [...input.taps, ...keyed]) if (!garden.end) strike(garden, at);
}

export function ClockSystem(garden: Garden): void {
  const before = Math.ceil(garden.secondsLeft);
  garden.secondsLeft = Math.max(0, garden.secondsLeft - STEP_SECONDS);
  if (garden.secondsLeft === 0) garden.end ??= 'time';
  else if (Math.ceil(garden.secondsLeft) < before) showSecond(garden);
}

function strike(garden: Garden, at: Point): void {
  swingHammer(garden, at);
  const popper = poppersOf(garden).find((it) => isUnder(it, at));
  // A second tap on a dazed mole is neither a hit nor a miss.
  if (popper?.phase === 'struck') return;
  if (!popper || !isExposed(popper)) {
    garden.streak = 0;
    showMiss(garden, at);
    return;
  }
  enter(popper, 'struck');
  if (popper.isBomb) {
    garden.end = 'bomb';
    showBlast(garden, targetOf(popper.hole));
  } else {
    scoreHit(garden, popper);
  }
}

function isUnder({ hole, isBomb }: Popper, at: Point): boolean {
  const { x, y } = targetOf(hole);
  return Math.hypot(at.x - x, at.y - y) <= (isBomb ? BOMB_REACH : MOLE_REACH);
}

/** On its way down a mole can still be caught, but a bomb is already safe. */
function isExposed({ phase, isBomb }: Popper): boolean {
  return phase === 'up' || (phase === 'sinking' && !isBomb);
}

function scoreHit(garden: Garden, mole: Popper): void {
  garden.score++;
  garden.streak++;
  garden.bestStreak = Math.max(garden.bestStreak, garden.streak);
  garden.secondsLeft = Math.min(FULL_SECONDS, garden.secondsLeft + SECONDS_PER_HIT);
  showHit(garden, mole);
  if (garden.score % HITS_PER_LEVEL === 0)
    showLevel(garden, levelOf(garden.score), digHole(garden, 0));
}
