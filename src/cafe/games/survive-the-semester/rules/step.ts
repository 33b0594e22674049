import { removeEntity } from 'bitecs';
import type { Input } from '../../../core/arcade-input';
import { clamp, lerp, type Point } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import { SEMESTER_SECONDS, weekAt } from './calendar';
import { showBlock, showCatch, showEnd, showHit, showMiss, showNewWeek } from './effects';
import { type BadKind, type Bars, EFFECTS, isBad, type Kind } from './kinds';
import { makeItRain } from './rain';
import { multiplier } from './scoring';
import { fallingThings, type Semester } from './state';
import { steer } from './steering';
import {
  CATCH_REACH,
  FIRST_DRAIN,
  FULL_BAR,
  GRADUATION_POINTS,
  GROUND_Y,
  HURT_REACH,
  LENIENCE,
  SECONDS,
} from './tuning';

function changeBars(state: Semester, change: Readonly<Bars>, times: number): void {
  state.health = clamp(state.health + change.health * times, 0, FULL_BAR);
  state.joy = clamp(state.joy + change.joy * times, 0, FULL_BAR);
}

function harm({ level, seconds }: Semester): number {
  return level.harm * lerp(LENIENCE.share, 1, Math.min(1, seconds / LENIENCE.seconds));
}

function collect(state: Semester, kind: Kind, at: Point): void {
  const { caught, points, nature } = EFFECTS[kind];
  changeBars(state, caught, 1);
  if (kind === 'coffee') state.left.rush = SECONDS.rush;
  if (kind === 'book') state.shielded = true;
  if (nature === 'good') state.caught++;
  state.bestStreak = Math.max(state.bestStreak, ++state.streak);
  const earned = points * multiplier(state);
  state.score += earned;
  showCatch(state, kind, at, earned);
}

function suffer(state: Semester, kind: BadKind, at: Point): void {
  state.left.safe = SECONDS.safe;
  if (state.shielded) {
    state.shielded = false;
    showBlock(state, at);
    return;
  }
  changeBars(state, EFFECTS[kind].caught, harm(state));
  if (kind === 'germ') state.left.sick = SECONDS.sick;
  state.streak = 0;
  showHit(state, kind, at);
}

function miss(state: Semester, kind: Kind, at: Point): void {
  changeBars(state, EFFECTS[kind].missed, harm(state));
  if (EFFECTS[kind].nature === 'good') {
    state.streak = 0;
    state.missed++;
  }
  showMiss(state, kind, at);
}

function touchesCat({ cat, left }: Semester, kind: Kind, at: Point): boolean {
  const distance = Math.hypot(at.x - cat.x, at.y - cat.y);
  if (!isBad(kind)) return distance <= CATCH_REACH;
  // What has fallen past the cat's chin looks dodged, so it is.
  return left.safe <= 0 && distance <= HURT_REACH && at.y <= cat.y + HURT_REACH / 2;
}

function settleThings(state: Semester): void {
  const { world } = state;
  for (const entity of fallingThings(state)) {
    const { kind } = state.Thing[entity];
    const at = { x: world.Position.x[entity], y: world.Position.y[entity] };
    const touched = touchesCat(state, kind, at);
    if (!touched && at.y < GROUND_Y) continue;
    removeEntity(world, entity);
    if (!touched) miss(state, kind, at);
    else if (isBad(kind)) suffer(state, kind, at);
    else collect(state, kind, at);
    if (isSpent(state)) return;
  }
}

function passTime(state: Semester): void {
  const { left, level } = state;
  const week = weekAt(state.seconds);
  state.seconds = Math.min(SEMESTER_SECONDS, state.seconds + STEP_SECONDS);
  if (weekAt(state.seconds) !== week) showNewWeek(state);
  for (const timer of ['rush', 'sick', 'safe'] as const)
    left[timer] = Math.max(0, left[timer] - STEP_SECONDS);
  const drain = level.drain * lerp(FIRST_DRAIN, 1, state.seconds / SEMESTER_SECONDS);
  changeBars(state, { health: -drain, joy: -drain }, STEP_SECONDS);
}

function isSpent({ health, joy }: Semester): boolean {
  return health <= 0 || joy <= 0;
}

function end(state: Semester, outcome: 'won' | 'lost'): void {
  state.outcome = outcome;
  if (outcome === 'won') state.score += Math.round(state.health + state.joy) * GRADUATION_POINTS;
  state.run.speed = 0;
  Object.assign(state.left, { rush: 0, sick: 0, safe: 0 });
  showEnd(state);
  for (const entity of fallingThings(state)) removeEntity(state.world, entity);
}

export function playStep(state: Semester, input: Input): void {
  if (state.outcome !== 'playing') {
    state.secondsSinceEnd += STEP_SECONDS;
    return;
  }
  steer(state, input);
  makeItRain(state);
  settleThings(state);
  passTime(state);
  if (isSpent(state)) end(state, 'lost');
  else if (state.seconds >= SEMESTER_SECONDS) end(state, 'won');
}
