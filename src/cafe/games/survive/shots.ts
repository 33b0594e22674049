import { type EntityId, removeEntity } from 'bitecs';
import { clamp, headingTo, type Point } from '../../../core/geometry';
import { circleOf, entitiesWith, liveEntities } from '../../../engine/entities';
import { attach, setVector, spawnMoving } from '../../../engine/world';
import { FIELD, STEP_SECONDS } from '../../game';
import { SHOT_DRAWINGS } from './drawings';
import { paceOf, type Shot, type Survive } from './state';
import { SAW, SEEKER, type ShotKind, SHOTS } from './tuning';

const GONE_BEYOND = 70;
const SAW_SPIN = 7;

export function spawnShot(
  state: Survive,
  kind: ShotKind,
  at: Point,
  heading: number,
  wait: number,
): EntityId {
  const drawing = SHOT_DRAWINGS[kind];
  const look = { drawing, width: drawing.width, height: drawing.height, alpha: 0 };
  const entity = spawnMoving(state.world, look, at, { x: 0, y: 0 });
  attach(state.world, entity, state.Shot, { kind, heading, wait, flown: 0, pass: 'far' });
  return entity;
}

/** A copy, so that the caller may remove some. */
export function flyingShots(state: Survive): EntityId[] {
  return entitiesWith(state.world, state.Shot).filter((entity) => state.Shot[entity].wait <= 0);
}

export function isHunting({ kind, flown }: Shot): boolean {
  return kind === 'seeker' && flown < SEEKER.huntSeconds;
}

export function ShotSystem(state: Survive): void {
  const { world } = state;
  for (const entity of liveEntities(world, state.Shot)) state.Shot[entity].wait -= STEP_SECONDS;
  for (const entity of flyingShots(state)) {
    if (isGone(circleOf(world, entity))) removeEntity(world, entity);
    else fly(state, entity);
  }
}

function isGone({ x, y }: Point): boolean {
  return Math.max(-x, x - FIELD.width, -y, y - FIELD.height) > GONE_BEYOND;
}

function fly(state: Survive, entity: EntityId): void {
  const { world } = state;
  const shot = state.Shot[entity];
  const pace = paceOf(state);
  shot.flown += pace * STEP_SECONDS;

  if (isHunting(shot)) {
    const off = headingTo(circleOf(world, entity), state.ship) - shot.heading;
    const most = SEEKER.turnRate * pace * STEP_SECONDS;
    shot.heading += clamp(Math.atan2(Math.sin(off), Math.cos(off)), -most, most);
  }

  const ahead = SHOTS[shot.kind].speed * pace;
  const aside = shot.kind === 'saw' ? SAW.sway * pace * Math.cos(shot.flown * SAW.swayRate) : 0;
  const [cos, sin] = [Math.cos(shot.heading), Math.sin(shot.heading)];
  setVector(world.Velocity, entity, cos * ahead - sin * aside, sin * ahead + cos * aside);

  const look = world.Look[entity];
  look.alpha = 1;
  look.angle = shot.kind === 'saw' ? world.time * SAW_SPIN : shot.heading;
}
