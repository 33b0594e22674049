import { type EntityId, removeEntity } from 'bitecs';
import type { Color } from '../core/color';
import { copyLook, type Look } from '../core/draw-list';
import { easeOut, type Point, TAU } from '../core/geometry';
import { between } from '../core/random';
import { liveEntities } from './entities';
import { attach, setVector, spawnMoving, type World } from './world';

const MOST_PARTICLES = 900;

export interface ParticleStyle {
  readonly look: Look;
  /** In seconds. */
  readonly life: number;
  /** The final size as a multiple of the first. */
  readonly growth: number;
  /** The most radians a second, either way. */
  readonly spin: number;
  readonly drag: number;
  /** In pixels a second, each second. */
  readonly gravity: number;
  /** For one that stands still and says something, and so is shown under reduced motion too. */
  readonly always?: boolean;
}

export interface Emission extends Point {
  readonly color: Color;
  readonly size: number;
  readonly alpha?: number;
}

export interface Burst extends Emission {
  readonly count: number;
  /** Of the fastest particle, in pixels a second. */
  readonly speed: number;
}

/** Null when the pool is spent, or under reduced motion. */
export function emit(world: World, style: ParticleStyle, emission: Emission): EntityId | null {
  if (world.calm && !style.always) return null;
  const entity = world.particles.idle.pop() ?? growPool(world);
  if (entity === null) return null;
  setVector(world.Position, entity, emission.x, emission.y);
  setVector(world.Velocity, entity, 0, 0);
  const look = world.Look[entity];
  copyLook(style.look, look);
  look.color = emission.color;
  look.angle = between(world.random, -0.2, 0.2) * style.spin;

  const particle = world.Particle[entity];
  particle.age = 0;
  particle.life = style.life;
  particle.size = emission.size;
  particle.alpha = emission.alpha ?? 1;
  particle.spin = between(world.random, -1, 1) * style.spin;
  particle.growth = style.growth;
  particle.drag = style.drag;
  particle.gravity = style.gravity;
  return entity;
}

export function burst(world: World, style: ParticleStyle, spray: Burst): void {
  const { random } = world;
  const count = Math.ceil(spray.count * world.detail);
  const firstAngle = random() * TAU;
  for (let index = 0; index < count; index++) {
    const entity = emit(world, style, spray);
    if (entity === null) return;
    const angle = firstAngle + ((index + random()) / count) * TAU;
    const speed = spray.speed * between(random, 0.35, 1);
    setVector(world.Velocity, entity, Math.cos(angle) * speed, Math.sin(angle) * speed);
    world.Particle[entity].size *= between(random, 0.6, 1.2);
    world.Particle[entity].life *= between(random, 0.7, 1.2);
  }
}

/** Also empties the pool, so that a scene leaves no entity behind. */
export function clearParticles(world: World): void {
  for (const entity of world.particles.all.splice(0)) removeEntity(world, entity);
  world.particles.idle.length = 0;
}

export function ParticleSystem(world: World): void {
  const { Particle, Velocity, delta } = world;
  // Things fall down the window, however the field is turned in it.
  const falling = world.camera.turned ? Velocity.x : Velocity.y;
  for (const entity of liveEntities(world, Particle)) {
    const particle = Particle[entity];
    if (particle.life === 0) continue;
    const progress = particle.age / particle.life;
    if (progress >= 1) {
      retire(world, entity);
      continue;
    }
    particle.age += delta;
    const kept = Math.exp(-particle.drag * delta);
    Velocity.x[entity] *= kept;
    Velocity.y[entity] *= kept;
    falling[entity] += particle.gravity * delta;

    const look = world.Look[entity];
    look.width = particle.size * (1 + (particle.growth - 1) * easeOut(progress));
    look.height = look.drawing
      ? (look.width * look.drawing.height) / look.drawing.width
      : look.width;
    look.alpha = particle.alpha * (look.shape === 'sprite' ? easeOut(1 - progress) : 1 - progress);
    look.angle += particle.spin * delta;
    world.moving = true;
  }
}

function retire(world: World, entity: EntityId): void {
  world.Particle[entity].life = 0;
  world.Look[entity].alpha = 0;
  setVector(world.Velocity, entity, 0, 0);
  world.particles.idle.push(entity);
}

// Making an entity costs over a kilobyte, so spent particles wait in a pool instead of going.
function growPool(world: World): EntityId | null {
  if (world.particles.all.length >= MOST_PARTICLES * world.detail) return null;
  const entity = spawnMoving(world, {}, { x: 0, y: 0 }, { x: 0, y: 0 });
  const unborn = { age: 0, life: 0, size: 0, alpha: 0, spin: 0, growth: 0, drag: 0, gravity: 0 };
  attach(world, entity, world.Particle, unborn);
  world.particles.all.push(entity);
  return entity;
}
