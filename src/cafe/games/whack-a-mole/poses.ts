import type { EntityId } from 'bitecs';
import type { Drawing } from '../../../core/drawing';
import { clamp, easeOut } from '../../../core/geometry';
import { animateCat } from '../../../engine/cat-actor';
import { liveEntities } from '../../../engine/entities';
import { setVector } from '../../../engine/world';
import { STEP_SECONDS } from '../../game';
import { HEAP, HOLE } from './garden-drawings';
import { MOLES } from './mole-drawings';
import { poppersOf } from './poppers';
import { BOMB } from './prop-drawings';
import type { Garden, Hole, Popper } from './state';
import { DAZED_SECONDS, RUMBLE_SECONDS, SINK_SECONDS } from './tuning';

export const OPENING_SECONDS = 0.3;
const RISE_SECONDS = 0.09;
/** A mole sticks out its tongue for the last of its stay, as a sign that it is about to go. */
const TAUNT_FROM_SHARE = 0.62;
/** A sprite's foot is this far down its hole, behind the near lip. */
const FOOT_DEPTH = 13;

export function opennessOf({ age }: Hole): number {
  return easeOut(Math.min(1, age / OPENING_SECONDS));
}

/** Sets how everything looks from what it is doing. No rule depends on it. */
export function PoseSystem(garden: Garden): void {
  const { world, cat } = garden;
  for (const entity of liveEntities(world, garden.Hole)) {
    const hole = garden.Hole[entity];
    hole.age += STEP_SECONDS;
    world.Look[entity].width = HOLE.width * opennessOf(hole);
    world.Look[entity].height = HOLE.height * opennessOf(hole);
  }
  for (const entity of liveEntities(world, garden.Popper)) posePopper(garden, entity);

  garden.shout.left -= STEP_SECONDS;
  if (garden.end) cat.mood = garden.end === 'bomb' ? 'crying' : 'asleep';
  animateCat(world, cat, poppersOf(garden).at(-1)?.hole ?? garden.aim);
}

function posePopper({ world, Popper }: Garden, entity: EntityId): void {
  const popper = Popper[entity];
  const look = world.Look[entity];
  const drawing = drawingOf(popper);
  const spring = world.calm ? 0 : springOf(popper);
  const tremble = popper.phase === 'rumbling' ? Math.sin(world.time * 55) * 2 : 0;
  look.drawing = drawing;
  look.width = drawing.width * (1 - spring * 0.6);
  look.height = drawing.height * riseOf(popper) * (1 + spring);
  const { x, y } = popper.hole;
  setVector(world.Position, entity, x + tremble, y + FOOT_DEPTH - look.height / 2);
}

function drawingOf({ phase, isBomb, costume, age, stay }: Popper): Drawing {
  if (phase === 'rumbling') return HEAP;
  if (isBomb) return BOMB;
  const { grinning, taunting, dazed } = MOLES[costume];
  if (phase === 'struck') return dazed;
  return phase === 'up' && age < stay * TAUNT_FROM_SHARE ? grinning : taunting;
}

/** How much of its height shows. */
function riseOf({ phase, age, isBomb }: Popper): number {
  if (phase === 'rumbling') return 0.7 + (0.45 * age) / RUMBLE_SECONDS;
  if (phase === 'up') return Math.min(1, 0.45 + (0.55 * age) / RISE_SECONDS);
  if (phase === 'sinking') return 1 - age / SINK_SECONDS;
  return isBomb ? 0 : 0.9 * clamp((DAZED_SECONDS - age) / SINK_SECONDS, 0, 1);
}

/** A stretch on the way up and a squash under the hammer, which both ring and die away. */
function springOf({ phase, age }: Popper): number {
  if (phase === 'up') return 0.28 * Math.exp(-age * 7) * Math.sin(age * 20);
  if (phase === 'struck') return -0.45 * Math.exp(-age * 7) * Math.cos(age * 18);
  return 0;
}
