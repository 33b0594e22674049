import { GOLD } from '../../../../art/palette';
import { type Color, WHITE } from '../../../../core/color';
import { approach, clamp, lerp, onCircle, type Point, TAU } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { between } from '../../../../core/random';
import { animateCat, type CatActor, createCatActor, react } from '../../../../engine/cat-actor';
import { circleOf } from '../../../../engine/entities';
import { popLabel } from '../../../../engine/labels';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { setVector } from '../../../../engine/world';
import { announce } from '../../../announce';
import { FIGURES } from '../../../figures';
import { FIELD, STEP_SECONDS } from '../../../game';
import { flyingShots } from '../rules/shots';
import { paceOf, type Show, Survive } from '../rules/state';
import { FISH, type PowerKind, SHIP } from '../rules/tuning';
import { WORDS } from '../words';
import { CYAN, FLAME, SHOT_COLORS } from './drawings';

const BANK = { most: 0.45, perSpeed: 0.0016, rate: 12 };
const RINGS_PER_SECOND = 1.1;
/** Any more, and the passing rings would be flashes while the picture shakes. */
const MOST_RINGS_PER_SECOND = 2.1;
const EXHAUST: ParticleStyle = { ...EMBER, life: 0.6, growth: 0.35, drag: 0.6 };
const NOZZLE_BEHIND = 27;
/** The zoomies smear the picture, since their many blasts would otherwise be flashes. */
const ZOOMIES_AFTERGLOW = 0.09;
const WARP_SURGE = 3;
const CONFETTI: Record<PowerKind, ParticleStyle> = {
  shield: SPARKLES,
  slow: SPARKLES,
  blast: PAWS,
  life: HEARTS,
};

export class Flight extends Survive {
  /** The ship banks by its pilot's angle. */
  readonly pilot: CatActor = { ...createCatActor(this.world, 'mochi', 'calm'), ...SHIP.start };
  /** How far the tunnel has rolled by, in rings, as of when, and how hard it is rushing. */
  readonly tunnel = { travel: 0, time: 0, rush: 0 };
  fishEaten = 0;
}

export function animate(state: Flight): void {
  state.world.afterglow = Math.min(state.timers.zoomies, ZOOMIES_AFTERGLOW);
  rollTunnel(state);
  animatePilot(state);
  if (state.lives > 0) puffExhaust(state);
}

function rollTunnel(state: Flight): void {
  const { tunnel, timers, world, lives } = state;
  const cruise = RINGS_PER_SECOND * paceOf(state) * (timers.zoomies > 0 ? 3 : 1);
  tunnel.rush = approach(tunnel.rush, lives > 0 ? cruise : 0, 2, STEP_SECONDS);
  tunnel.travel = travelOf(state);
  tunnel.time = world.time;
}

/** By the world's time, so that it glides between steps and stands still under reduced motion. */
export function travelOf({ tunnel, world }: Flight): number {
  return tunnel.travel + Math.min(tunnel.rush, MOST_RINGS_PER_SECOND) * (world.time - tunnel.time);
}

/** The pilot keeps an eye on the newest projectile. */
function animatePilot(state: Flight): void {
  const { world, pilot, ship } = state;
  const newest = flyingShots(state).at(-1);
  const lean = clamp(((ship.x - pilot.x) / STEP_SECONDS) * BANK.perSpeed, -BANK.most, BANK.most);
  pilot.angle = approach(pilot.angle, lean, BANK.rate, STEP_SECONDS);
  pilot.x = ship.x;
  pilot.y = ship.y;
  pilot.mood = state.timers.zoomies > 0 ? 'joy' : 'calm';
  if (state.lives === 0) pilot.mood = 'crying';
  animateCat(world, pilot, newest === undefined ? ship : circleOf(world, newest));
}

function puffExhaust({ world, pilot, timers }: Flight): void {
  const zooming = timers.zoomies > 0;
  const puff = emit(world, EXHAUST, {
    ...onCircle(pilot, NOZZLE_BEHIND, pilot.angle + TAU / 4),
    color: zooming ? GOLD : FLAME,
    size: zooming ? 54 : 36,
    alpha: 0.7,
  });
  if (puff !== null) setVector(world.Velocity, puff, between(world.random, -14, 14), 230);
}

export const SHOW: Show<Flight> = {
  warp({ world, tunnel, warp }) {
    tunnel.rush += WARP_SURGE;
    world.cues.push({ name: 'levelUp', step: (warp - 2) % 4 });
  },

  nearMiss({ world, ship, pilot, chain }, shot, points) {
    const at = { x: lerp(ship.x, shot.x, 0.6), y: lerp(ship.y, shot.y, 0.6) };
    burst(world, SPARKLES, { ...at, color: GOLD, size: 11, count: 5 + chain, speed: 150 });
    popLabel(world, FIGURES.points(points), { x: shot.x, y: shot.y - 14 }, GOLD, 15 + chain * 1.5);
    react(pilot, 'smug', 0.9);
    world.cues.push({ name: 'steal', step: chain });
  },

  fish(state, { x, y }) {
    const { world, pilot } = state;
    burst(world, SPARKLES, { x, y, color: GOLD, size: 9, count: 4, speed: 90 });
    react(pilot, 'joy', 0.4);
    world.cues.push({ name: 'pickup', step: state.fishEaten++ % FISH.count });
  },

  smash(state, entity, points) {
    const { world } = state;
    const at = circleOf(world, entity);
    explode(state, at, SHOT_COLORS[state.Shot[entity].kind], 1);
    if (points === 0) return;
    popLabel(world, FIGURES.points(points), at, WHITE, 17);
    shake(world, 0.18);
    world.cues.push({ name: 'bonk' });
  },

  hit(state) {
    const { world, ship, pilot, lives } = state;
    explode(state, ship, FLAME, lives > 0 ? 2 : 3.5);
    shake(world, lives > 0 ? 0.75 : 1);
    react(pilot, lives > 0 ? 'shocked' : 'crying', 1.6);
    if (lives === 1) callOut(state, WORDS.lastLife, FLAME);
    world.cues.push({ name: lives > 0 ? 'hurt' : 'blast' });
  },

  shieldPop(state) {
    explode(state, state.ship, CYAN, 1.6);
    shake(state.world, 0.4);
    react(state.pilot, 'shocked', 0.8);
    state.world.cues.push({ name: 'bonk' });
  },

  zoomies(state) {
    celebrate(state, SPARKLES);
    popLabel(state.world, WORDS.zoomies, { x: FIELD.width / 2, y: 170 }, GOLD, 40);
    state.world.cues.push({ name: 'levelUp', step: 5 });
  },

  powerUp(state, kind) {
    celebrate(state, CONFETTI[kind]);
    callOut(state, WORDS.powers[kind], GOLD);
    state.world.cues.push({ name: kind === 'blast' ? 'blast' : 'pickup' });
    if (kind === 'blast') shake(state.world, 0.6);
  },
};

function celebrate(state: Flight, confetti: ParticleStyle): void {
  const { world, ship, pilot } = state;
  const at = { x: ship.x, y: ship.y, color: GOLD };
  emit(world, RING, { ...at, size: 36 });
  burst(world, confetti, { ...at, size: 16, count: 12, speed: 240 });
  react(pilot, 'joy', 1.2);
}

function callOut({ world, ship }: Flight, text: Message, color: Color): void {
  const at = { x: ship.x, y: Math.max(ship.y - 56, 50) };
  announce(world, text, at, color, { height: 24, lift: 0 });
}

function explode({ world }: Flight, { x, y }: Point, color: Color, scale: number): void {
  emit(world, FLASH, { x, y, color, size: 44 * scale });
  emit(world, RING, { x, y, color, size: 14 * scale });
  burst(world, EMBER, { x, y, color, size: 14, count: 7 * scale, speed: 150 * scale });
}
