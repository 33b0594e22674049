import { type EntityId, removeEntity } from 'bitecs';
import { clamp, headingTo, type Point, TAU } from '../../../../core/geometry';
import { between, pick } from '../../../../core/random';
import { circleOf, entitiesWith, liveEntities } from '../../../../engine/entities';
import { attach, setVector, spawnMoving } from '../../../../engine/world';
import { FIELD, STEP_SECONDS } from '../../../game';
import { clockOf, outsideBy, paceOf, type Survive } from './state';
import { ENTRY, SAW, SEEKER, type ShotKind, SHOTS, SLOW, WALL, WARP } from './tuning';

const GONE_BEYOND = 70;
const MIX: readonly ShotKind[] = ['dart', 'dart', 'dart', 'saw', 'saw', 'seeker'];
/** Darts sometimes come three at once from this warp on. */
const FAN = { fromWarp: 6, chance: 0.35, spread: 0.3 };
/** Nothing enters from below, where the player's thumb hides the warning. */
const LOWEST_ENTRY = FIELD.height * 0.7;
const CORNER = 30;
const DOWN = TAU / 4;

export function spawnShot(
  state: Survive,
  kind: ShotKind,
  at: Point,
  heading: number,
  wait: number,
): EntityId {
  const entity = spawnMoving(state.world, {}, at, { x: 0, y: 0 });
  attach(state.world, entity, state.Shot, { kind, heading, wait, flown: 0, pass: 'far' });
  return entity;
}

/** A copy, so that the caller may remove some. */
export function flyingShots(state: Survive): EntityId[] {
  return entitiesWith(state.world, state.Shot).filter((entity) => state.Shot[entity].wait <= 0);
}

export function ShotSystem(state: Survive): void {
  const { world } = state;
  for (const entity of liveEntities(world, state.Shot)) state.Shot[entity].wait -= STEP_SECONDS;
  for (const entity of flyingShots(state)) {
    if (outsideBy(circleOf(world, entity)) > GONE_BEYOND) removeEntity(world, entity);
    else fly(state, entity);
  }
}

function fly(state: Survive, entity: EntityId): void {
  const { world } = state;
  const shot = state.Shot[entity];
  const pace = paceOf(state);
  shot.flown += pace * STEP_SECONDS;

  if (shot.kind === 'seeker' && shot.flown < SEEKER.huntSeconds) {
    const off = headingTo(circleOf(world, entity), state.ship) - shot.heading;
    const most = SEEKER.turnRate * pace * STEP_SECONDS;
    shot.heading += clamp(Math.atan2(Math.sin(off), Math.cos(off)), -most, most);
  }

  const ahead = SHOTS[shot.kind].speed * pace;
  const aside = shot.kind === 'saw' ? SAW.sway * pace * Math.cos(shot.flown * SAW.swayRate) : 0;
  const [cos, sin] = [Math.cos(shot.heading), Math.sin(shot.heading)];
  setVector(world.Velocity, entity, cos * ahead - sin * aside, sin * ahead + cos * aside);
}

/** Raises the warp on time, and fires ever faster. */
export function keepFiring(state: Survive): void {
  const { timers, challenge } = state;
  if (clockOf(state) >= state.warp * WARP.seconds) enterNextWarp(state);
  if (timers.volley > 0) return;

  const open = MIX.filter((kind) => SHOTS[kind].fromWarp <= state.warp);
  fireVolley(state, pick(state.random, open));
  const rate = (1 + (state.warp - 1) * WARP.fireGain) * (timers.slow > 0 ? SLOW.pace : 1);
  timers.volley = challenge.secondsPerVolley / rate;
}

export function isWallWarp(warp: number): boolean {
  return warp > 1 && warp % WALL.everyWarps === 1;
}

function enterNextWarp(state: Survive): void {
  state.warp++;
  state.show.warp(state);
  if (isWallWarp(state.warp)) fireWall(state);
  const newcomer = MIX.find((kind) => SHOTS[kind].fromWarp === state.warp);
  if (!newcomer) return;
  fireVolley(state, newcomer);
  state.timers.volley = state.challenge.secondsPerVolley;
}

function fireVolley(state: Survive, kind: ShotKind): void {
  const { random, ship } = state;
  const wait = state.challenge.warningSeconds;
  const at = chooseEntry(state);

  if (kind === 'saw') {
    const across = { x: between(random, 90, 270), y: between(random, 280, 500) };
    for (let link = 0; link < SAW.count; link++)
      spawnShot(state, kind, at, headingTo(at, across), wait + link * SAW.secondsApart);
    return;
  }

  const fans = kind === 'dart' && state.warp >= FAN.fromWarp && random() < FAN.chance;
  for (const turn of fans ? [-FAN.spread, 0, FAN.spread] : [0])
    spawnShot(state, kind, at, headingTo(at, ship) + turn, wait);
}

function fireWall(state: Survive): void {
  const gapFrom = 1 + Math.floor(state.random() * (WALL.lanes - WALL.gapLanes - 1));
  for (let lane = 0; lane < WALL.lanes; lane++) {
    if (lane >= gapFrom && lane < gapFrom + WALL.gapLanes) continue;
    const x = ((lane + 0.5) * FIELD.width) / WALL.lanes;
    spawnShot(state, 'dart', { x, y: -ENTRY.outside }, DOWN, WALL.warning);
  }
  state.timers.volley = WALL.lull;
}

function chooseEntry({ random, ship }: Survive): Point {
  const top = { x: between(random, CORNER, FIELD.width - CORNER), y: -ENTRY.outside };
  const y = between(random, CORNER, LOWEST_ENTRY);
  const sides = [-ENTRY.outside, FIELD.width + ENTRY.outside].map((x) => ({ x, y }));
  // The two sides are more than twice the clearance apart, so one of them is always clear.
  const clear = [top, top, ...sides].filter(
    ({ x, y }) => Math.hypot(x - ship.x, y - ship.y) >= ENTRY.clearance,
  );
  return pick(random, clear);
}
