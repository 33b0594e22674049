import { type EntityId, removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { Layer } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, easeOut, type Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { animateCat, createCatActor } from '../../../../engine/cat-actor';
import { entitiesWith, liveEntities } from '../../../../engine/entities';
import { attach, setVector, spawnVisible, type World } from '../../../../engine/world';
import { type Difficulty, FIELD, STEP_SECONDS } from '../../../game';
import { Garden, type Popper, poppersOf } from '../rules/garden';
import { PHASE_SECONDS } from '../rules/tuning';
import { BOMB, costumeOf, GOLDEN_HAMMER, HAMMER, HAMMER_GRIP, HAMMER_HEAD } from './drawings';
import { HEAP } from './garden-drawings';

export const GOLDEN_STREAK = 15;
const CAT_SEAT = { x: FIELD.width / 2, y: 76, size: 132 };

const RISE_SECONDS = 0.09;
/** A mole sticks out its tongue for the last of its stay, as a sign that it is about to go. */
const TAUNT_FROM_SHARE = 0.62;
/** A sprite's foot is this far down its hole, behind the near lip. */
const FOOT_DEPTH = 13;

const RAISED_ANGLE = 0.85;
const FALL_SECONDS = 0.04;
const RECOIL_FROM_SECONDS = 0.1;
const SWING_SECONDS = 0.24;
/** The head lands this far above the aim, which leaves the dazed face in view. */
const LANDING_HEIGHT = 34;
/** With no mouse to move it aside, a waiting hammer must not hide the next mole. */
const WAITING_ALPHA = 0.25;

export abstract class GardenView extends Garden {
  readonly cat = { ...createCatActor(this.world, 'mochi', 'calm'), ...CAT_SEAT };
  readonly Swing: (Point & { age: number })[] = [];
  readonly hammer = spawnHammer(this.world);
  readonly aim = { x: FIELD.width / 2, y: FIELD.height / 2 };
  device: 'finger' | 'mouse' | 'keys' = 'keys';
  /** What the cat last called out. */
  shout: { readonly words: Message; age: number } | null = null;
  newHoleAge = Infinity;

  constructor(seed: number, difficulty: Difficulty) {
    super(seed, difficulty);
    // The hammer is on show through the countdown, before any step.
    HammerSystem(this);
  }

  /** Each swing is an entity, so that every finger gets a hammer. */
  swingHammer({ x, y }: Point): void {
    attach(this.world, spawnHammer(this.world), this.Swing, { x, y, age: 0 });
    Object.assign(this.aim, { x, y });
  }
}

export function animate(view: GardenView, { pointed, pointer, hovering, pressed }: Input): void {
  const { world, cat } = view;
  if (pointed && pointer) {
    Object.assign(view.aim, pointer);
    view.device = hovering ? 'mouse' : 'finger';
  }
  if (pressed.length > 0) view.device = 'keys';
  HammerSystem(view);
  PoseSystem(view);
  view.newHoleAge += STEP_SECONDS;
  if (view.shout) view.shout.age += STEP_SECONDS;
  if (view.end) cat.mood = view.end === 'bomb' ? 'crying' : 'asleep';
  animateCat(world, cat, poppersOf(view).at(-1)?.hole ?? view.aim);
}

function PoseSystem({ world, Popper }: Garden): void {
  for (const entity of liveEntities(world, Popper)) {
    const popper = Popper[entity];
    const look = world.Look[entity];
    const drawing = drawingOf(popper);
    const spring = world.calm ? 0 : springOf(popper);
    const tremble = popper.phase === 'rumbling' ? Math.sin(world.time * 55) * 2 : 0;
    Object.assign(look, { shape: 'sprite', drawing });
    look.width = drawing.width * (1 - spring * 0.6);
    look.height = drawing.height * riseOf(popper) * (1 + spring);
    const { x, y } = popper.hole;
    setVector(world.Position, entity, x + tremble, y + FOOT_DEPTH - look.height / 2);
  }
}

function drawingOf(popper: Popper): Drawing {
  const { phase, isBomb, age, stay } = popper;
  if (phase === 'rumbling') return HEAP;
  if (isBomb) return BOMB;
  const { grinning, taunting, dazed } = costumeOf(popper);
  if (phase === 'struck') return dazed;
  return phase === 'up' && age < stay * TAUNT_FROM_SHARE ? grinning : taunting;
}

/** How much of its height shows. */
function riseOf({ phase, age, isBomb }: Popper): number {
  if (phase === 'rumbling') return 0.7 + (0.45 * age) / PHASE_SECONDS.rumbling;
  if (phase === 'up') return Math.min(1, 0.45 + (0.55 * age) / RISE_SECONDS);
  if (phase === 'sinking') return 1 - age / PHASE_SECONDS.sinking;
  return isBomb ? 0 : 0.9 * clamp((PHASE_SECONDS.struck - age) / PHASE_SECONDS.sinking, 0, 1);
}

/** A stretch on the way up and a squash under the hammer, which both ring and die away. */
function springOf({ phase, age }: Popper): number {
  if (phase === 'up') return 0.28 * Math.exp(-age * 7) * Math.sin(age * 20);
  if (phase === 'struck') return -0.45 * Math.exp(-age * 7) * Math.cos(age * 18);
  return 0;
}

function spawnHammer(world: World): EntityId {
  const { width, height } = HAMMER;
  return spawnVisible(world, { drawing: HAMMER, layer: Layer.veil, width, height });
}

function HammerSystem(view: GardenView): void {
  const { world, hammer } = view;
  const swings = entitiesWith(world, view.Swing);
  for (const entity of swings) {
    const swing = view.Swing[entity];
    swing.age += STEP_SECONDS;
    if (swing.age > SWING_SECONDS) removeEntity(world, entity);
    else poseHammer(view, entity, swing, RAISED_ANGLE * liftAt(swing.age));
  }
  poseHammer(view, hammer, view.aim, RAISED_ANGLE);
  const alpha = view.device === 'mouse' ? 1 : WAITING_ALPHA;
  const swinging = liveEntities(world, view.Swing).length > 0;
  world.Look[hammer].alpha = swinging || view.end ? 0 : alpha;
}

function liftAt(age: number): number {
  if (age < FALL_SECONDS) return 1 - age / FALL_SECONDS;
  const recoil = (age - RECOIL_FROM_SECONDS) / (SWING_SECONDS - RECOIL_FROM_SECONDS);
  return easeOut(clamp(recoil, 0, 1));
}

/** It turns about its grip, and lies level when it lands. */
function poseHammer({ world, streak }: Garden, entity: EntityId, aim: Point, angle: number): void {
  const x = aim.x - HAMMER_HEAD + HAMMER_GRIP * (1 - Math.cos(angle));
  const y = aim.y - LANDING_HEIGHT - HAMMER_GRIP * Math.sin(angle);
  setVector(world.Position, entity, x, y);
  world.Look[entity].angle = angle;
  world.Look[entity].drawing = streak >= GOLDEN_STREAK ? GOLDEN_HAMMER : HAMMER;
}
