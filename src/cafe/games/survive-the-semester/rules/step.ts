import { removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { approach, clamp, distance, lerp, type Point } from '../../../../core/geometry';
import { FIELD, STEP_SECONDS } from '../../../game';
import { countDown } from '../../../timers';
import { makeItRain } from './rain';
import { type Falling, fallingThings, multiplier, type Semester } from './state';
import { type BadKind, type Bars, EFFECTS, isBad } from './kinds';
import { CAT, FULL_BAR, GROUND_Y, SEMESTER_SECONDS, weekAt } from './tuning';

const KEYS = { speed: 400, response: 22 } as const;
const DRAG_GAIN = 1.25;
/** The share of the drain that is felt on the first day. */
const FIRST_DRAIN = 0.02;
/** Hits and misses cost this share at first, and the whole after so many seconds. */
const LENIENCE = { share: 0.5, seconds: 35 } as const;
/** Between centres. The drawings meet at about 50. */
const CATCH_REACH = 52;
const HURT_REACH = 39;
const SECONDS = { rush: 5, sick: 2, safe: 0.9 } as const;
/** For each unit left in either bar at graduation. */
const GRADUATION_POINTS = 5;

/** A mouse points, but a finger drags from anywhere, so that it need never cover the cat. */
function steer({ runner, left }: Semester, input: Input): void {
  const keyed = Math.sign(input.stick.x);
  runner.keySpeed = approach(runner.keySpeed, keyed * KEYS.speed, KEYS.response, STEP_SECONDS);
  if (keyed !== 0) runner.goal = runner.x;
  if (input.pointed && input.hovering && input.pointer) runner.goal = input.pointer.x;
  runner.goal += input.drag.x * DRAG_GAIN + runner.keySpeed * STEP_SECONDS;
  runner.goal = clamp(runner.goal, CAT.margin, FIELD.width - CAT.margin);

  const topSpeed = left.sick > 0 ? CAT.sickSpeed : CAT.topSpeed;
  runner.speed = clamp((runner.goal - runner.x) / STEP_SECONDS, -topSpeed, topSpeed);
  runner.x += runner.speed * STEP_SECONDS;
}

function changeBars(state: Semester, change: Readonly<Bars>, times: number): void {
  state.health = clamp(state.health + change.health * times, 0, FULL_BAR);
  state.joy = clamp(state.joy + change.joy * times, 0, FULL_BAR);
}

function harm({ level, seconds }: Semester): number {
  return level.harm * lerp(LENIENCE.share, 1, Math.min(1, seconds / LENIENCE.seconds));
}

function collect(state: Semester, thing: Falling): void {
  const { kind } = thing;
  const { caught, points, nature } = EFFECTS[kind];
  changeBars(state, caught, 1);
  if (kind === 'coffee') state.left.rush = SECONDS.rush;
  if (kind === 'book') state.shielded = true;
  if (nature === 'good') state.caught++;
  state.bestStreak = Math.max(state.bestStreak, ++state.streak);
  const earned = points * multiplier(state);
  state.score += earned;
  state.show.caught(thing, earned);
}

function suffer(state: Semester, kind: BadKind, at: Point): void {
  state.left.safe = SECONDS.safe;
  if (state.shielded) {
    state.shielded = false;
    state.show.blocked(at);
    return;
  }
  changeBars(state, EFFECTS[kind].caught, harm(state));
  if (kind === 'germ') state.left.sick = SECONDS.sick;
  state.streak = 0;
  state.show.hit(kind, at);
}

function miss(state: Semester, thing: Falling): void {
  changeBars(state, EFFECTS[thing.kind].missed, harm(state));
  if (EFFECTS[thing.kind].nature === 'good') {
    state.streak = 0;
    state.missed++;
  }
  state.show.missed(thing);
}

function touchesCat({ runner, left }: Semester, thing: Falling): boolean {
  const gap = distance(thing, { x: runner.x, y: CAT.y });
  if (!isBad(thing.kind)) return gap <= CATCH_REACH;
  // What has fallen past the cat's chin looks dodged, so it is.
  return left.safe <= 0 && gap <= HURT_REACH && thing.y <= CAT.y + HURT_REACH / 2;
}

function LandingSystem(state: Semester): void {
  for (const thing of fallingThings(state)) {
    const touched = touchesCat(state, thing);
    if (!touched && thing.y < GROUND_Y) continue;
    removeEntity(state.world, thing.entity);
    if (!touched) miss(state, thing);
    else if (isBad(thing.kind)) suffer(state, thing.kind, thing);
    else collect(state, thing);
    if (isSpent(state)) return;
  }
}

function passTime(state: Semester): void {
  const { left, level } = state;
  const week = weekAt(state.seconds);
  state.seconds = Math.min(SEMESTER_SECONDS, state.seconds + STEP_SECONDS);
  if (weekAt(state.seconds) !== week) state.show.newWeek();
  countDown(left, 'rush', 'sick', 'safe');
  const drain = level.drain * lerp(FIRST_DRAIN, 1, state.seconds / SEMESTER_SECONDS);
  changeBars(state, { health: -drain, joy: -drain }, STEP_SECONDS);
}

function isSpent({ health, joy }: Semester): boolean {
  return health <= 0 || joy <= 0;
}

function end(state: Semester, outcome: 'won' | 'lost'): void {
  state.outcome = outcome;
  if (outcome === 'won') state.score += Math.round(state.health + state.joy) * GRADUATION_POINTS;
  state.runner.speed = 0;
  Object.assign(state.left, { rush: 0, sick: 0, safe: 0 });
  state.show.end();
  for (const { entity } of fallingThings(state)) removeEntity(state.world, entity);
}

export function stepRules(state: Semester, input: Input): void {
  if (state.outcome !== 'playing') return;
  steer(state, input);
  makeItRain(state);
  LandingSystem(state);
  passTime(state);
  if (isSpent(state)) end(state, 'lost');
  else if (state.seconds >= SEMESTER_SECONDS) end(state, 'won');
}
