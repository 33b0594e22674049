import { type EntityId, removeEntity } from 'bitecs';
import { Layer } from '../../../core/draw-list';
import { clamp, easeOut, type Point } from '../../../core/geometry';
import { entitiesWith, liveEntities } from '../../../engine/entities';
import { attach, setVector, spawnVisible, type World } from '../../../engine/world';
import { STEP_SECONDS } from '../../game';
import { GOLDEN_HAMMER, HAMMER, HAMMER_GRIP, HAMMER_HEAD } from './prop-drawings';
import type { Garden } from './state';
import { GOLDEN_STREAK } from './tuning';

const RAISED_ANGLE = 0.85;
const FALL_SECONDS = 0.04;
const RECOIL_FROM_SECONDS = 0.1;
const SWING_SECONDS = 0.24;
/** The head lands this far above the aim, which leaves the dazed face in view. */
const LANDING_HEIGHT = 34;
/** With no mouse to move it aside, a waiting hammer must not hide the next mole. */
const WAITING_ALPHA = 0.25;

export function spawnHammer(world: World): EntityId {
  const { width, height } = HAMMER;
  return spawnVisible(world, { drawing: HAMMER, layer: Layer.veil, width, height });
}

/** Each swing is an entity, so that every finger gets a hammer. */
export function swingHammer(garden: Garden, { x, y }: Point): void {
  attach(garden.world, spawnHammer(garden.world), garden.Swing, { x, y, age: 0 });
  Object.assign(garden.aim, { x, y });
}

export function HammerSystem(garden: Garden): void {
  const { world, hammer } = garden;
  const swings = entitiesWith(world, garden.Swing);
  for (const entity of swings) {
    const swing = garden.Swing[entity];
    swing.age += STEP_SECONDS;
    if (swing.age > SWING_SECONDS) removeEntity(world, entity);
    else pose(garden, entity, swing, RAISED_ANGLE * liftAt(swing.age));
  }
  pose(garden, hammer, garden.aim, RAISED_ANGLE);
  const alpha = garden.device === 'mouse' ? 1 : WAITING_ALPHA;
  const swinging = liveEntities(world, garden.Swing).length > 0;
  world.Look[hammer].alpha = swinging || garden.end ? 0 : alpha;
}

function liftAt(age: number): number {
  if (age < FALL_SECONDS) return 1 - age / FALL_SECONDS;
  const recoil = (age - RECOIL_FROM_SECONDS) / (SWING_SECONDS - RECOIL_FROM_SECONDS);
  return easeOut(clamp(recoil, 0, 1));
}

/** It turns about its grip, and lies level when it lands. */
function pose({ world, streak }: Garden, entity: EntityId, aim: Point, angle: number): void {
  const x = aim.x - HAMMER_HEAD + HAMMER_GRIP * (1 - Math.cos(angle));
  const y = aim.y - LANDING_HEIGHT - HAMMER_GRIP * Math.sin(angle);
  setVector(world.Position, entity, x, y);
  world.Look[entity].angle = angle;
  world.Look[entity].drawing = streak >= GOLDEN_STREAK ? GOLDEN_HAMMER : HAMMER;
}
