import { addComponent, addEntity, createWorld, type EntityId } from 'bitecs';
import type { Color } from '../core/color';
import { createLook, DrawList, type Look } from '../core/draw-list';
import type { Point, Rect } from '../core/geometry';
import { createRandom, type Random } from '../core/random';
import type { Cue } from '../core/sound';
import type { Darkness } from './darkness';

/** A component that holds two numbers for each entity. */
export interface Vectors {
  readonly x: number[];
  readonly y: number[];
}

export interface ParticleLife {
  age: number;
  /** In seconds; 0 while the particle rests in its pool. */
  life: number;
  size: number;
  alpha: number;
  spin: number;
  growth: number;
  drag: number;
  gravity: number;
}

/** The nebula's colours: at the top left, on the right and at the bottom left. */
export type Gases = readonly Color[];

export const HOME_GASES: Gases = [0x2b0f70, 0x610a4d, 0x003054];

export interface Camera {
  /** Where the field lies in the window, once that is turned; null for all of it. */
  frame: Rect | null;
  /** Whether the picture is shown a quarter turn clockwise, with its bottom on the left. */
  turned: boolean;
  zoom: number;
  /** The place in the world that lies at the frame's top left corner. */
  readonly scroll: Point;
}

/** A bitecs world. Components are its own, so that two worlds share nothing. */
export interface World {
  readonly Position: Vectors;
  readonly Velocity: Vectors;
  readonly Look: Look[];
  readonly Particle: ParticleLife[];
  readonly particles: { readonly all: EntityId[]; readonly idle: EntityId[] };

  /** Seconds since the last frame. */
  delta: number;
  /** Seconds of ambient motion so far; it stands still while the world is calm. */
  time: number;
  /** The window, in CSS pixels. */
  width: number;
  height: number;
  /** Reduced motion: no shake, bursts or idle movement. */
  calm: boolean;
  /** The share of particles that the device can afford, from 0 to 1. */
  detail: number;
  /** Raised by any system that needs another frame to finish what it shows. */
  moving: boolean;

  /** The seconds over which the picture is smeared, like a long exposure; usually 0. */
  afterglow: number;
  readonly camera: Camera;
  /** Scales the glow; pale scenes want less than neon ones. */
  bloom: number;
  /** Null in a scene that needs no torches. */
  darkness: Darkness | null;
  readonly shake: { strength: number; x: number; y: number };
  readonly sky: { tint: Color; glow: number; gases: Gases };
  readonly drawList: DrawList;
  readonly cues: Cue[];
  /** For looks alone: nothing that decides a game may draw from it. */
  readonly random: Random;
}

export function createGameWorld(seed: number): World {
  return createWorld<World>({
    Position: { x: [], y: [] },
    Velocity: { x: [], y: [] },
    Look: [],
    Particle: [],
    particles: { all: [], idle: [] },
    delta: 0,
    time: 0,
    width: 0,
    height: 0,
    calm: false,
    detail: 1,
    moving: false,
    afterglow: 0,
    camera: { frame: null, turned: false, zoom: 1, scroll: { x: 0, y: 0 } },
    bloom: 1,
    darkness: null,
    shake: { strength: 0, x: 0, y: 0 },
    sky: { tint: 0, glow: 0, gases: HOME_GASES },
    drawList: new DrawList(),
    cues: [],
    random: createRandom(seed),
  });
}

export function attach<Data>(world: World, entity: EntityId, component: Data[], data: Data): void {
  addComponent(world, entity, component);
  component[entity] = data;
}

export function setVector(vectors: Vectors, entity: EntityId, x: number, y: number): void {
  vectors.x[entity] = x;
  vectors.y[entity] = y;
}

/** Ids are reused with their old data, so every field is set afresh. */
export function spawnVisible(world: World, look: Partial<Look>): EntityId {
  const entity = addEntity(world);
  addComponent(world, entity, world.Position);
  setVector(world.Position, entity, 0, 0);
  attach(world, entity, world.Look, createLook(look));
  return entity;
}

/** A visible entity that MotionSystem moves. */
export function spawnMoving(
  world: World,
  look: Partial<Look>,
  at: Point,
  velocity: Point,
): EntityId {
  const entity = spawnVisible(world, look);
  addComponent(world, entity, world.Velocity);
  setVector(world.Position, entity, at.x, at.y);
  setVector(world.Velocity, entity, velocity.x, velocity.y);
  return entity;
}
