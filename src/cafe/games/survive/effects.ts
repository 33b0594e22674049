import type { EntityId } from 'bitecs';
import { GOLD } from '../../../art/palette';
import { type Color, WHITE } from '../../../core/color';
import { lerp, type Point } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { between } from '../../../core/random';
import { react } from '../../../engine/cat-actor';
import { circleOf } from '../../../engine/entities';
import { popLabel } from '../../../engine/labels';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { setVector } from '../../../engine/world';
import { announce } from '../../announce';
import { FIGURES } from '../../figures';
import { FIELD } from '../../game';
import { FLAME, CYAN, SHOT_COLORS } from './drawings';
import type { Survive } from './state';
import type { PowerKind } from './tuning';
import { WORDS } from './words';

const EXHAUST: ParticleStyle = { ...EMBER, life: 0.6, growth: 0.35, drag: 0.6 };
const NOZZLE_BEHIND = 27;
const WARP_SURGE = 3;
const CONFETTI: Record<PowerKind, ParticleStyle> = {
  shield: SPARKLES,
  slow: SPARKLES,
  blast: PAWS,
  life: HEARTS,
};

export function showExhaust({ world, ship, timers }: Survive): void {
  const zooming = timers.zoomies > 0;
  const puff = emit(world, EXHAUST, {
    x: ship.x - Math.sin(ship.bank) * NOZZLE_BEHIND,
    y: ship.y + Math.cos(ship.bank) * NOZZLE_BEHIND,
    color: zooming ? GOLD : FLAME,
    size: zooming ? 54 : 36,
    alpha: 0.7,
  });
  if (puff !== null) setVector(world.Velocity, puff, between(world.random, -14, 14), 230);
}

export function showWarp({ world, tunnel, warp }: Survive): void {
  tunnel.rush += WARP_SURGE;
  world.cues.push({ name: 'levelUp', step: (warp - 2) % 4 });
}

export function showNearMiss(state: Survive, entity: EntityId, points: number): void {
  const { world, ship, pilot, chain } = state;
  const shot = circleOf(world, entity);
  const at = { x: lerp(ship.x, shot.x, 0.6), y: lerp(ship.y, shot.y, 0.6) };
  burst(world, SPARKLES, { ...at, color: GOLD, size: 11, count: 5 + chain, speed: 150 });
  popLabel(world, FIGURES.points(points), { x: shot.x, y: shot.y - 14 }, GOLD, 15 + chain * 1.5);
  react(pilot, 'smug', 0.9);
  world.cues.push({ name: 'steal', step: chain });
}

export function showFish({ world, pilot }: Survive, { x, y }: Point, step: number): void {
  burst(world, SPARKLES, { x, y, color: GOLD, size: 9, count: 4, speed: 90 });
  react(pilot, 'joy', 0.4);
  world.cues.push({ name: 'pickup', step });
}

export function showSmash(state: Survive, entity: EntityId, points: number): void {
  const { world } = state;
  const at = circleOf(world, entity);
  explode(state, at, SHOT_COLORS[state.Shot[entity].kind], 1);
  if (points === 0) return;
  popLabel(world, FIGURES.points(points), at, WHITE, 17);
  shake(world, 0.18);
  world.cues.push({ name: 'bonk' });
}

export function showHit(state: Survive): void {
  const { world, ship, pilot, lives } = state;
  explode(state, ship, FLAME, lives > 0 ? 2 : 3.5);
  shake(world, lives > 0 ? 0.75 : 1);
  react(pilot, lives > 0 ? 'shocked' : 'crying', 1.6);
  if (lives === 1) callOut(state, WORDS.lastLife, FLAME);
  world.cues.push({ name: lives > 0 ? 'hurt' : 'blast' });
}

export function showShieldPop(state: Survive): void {
  explode(state, state.ship, CYAN, 1.6);
  shake(state.world, 0.4);
  react(state.pilot, 'shocked', 0.8);
  state.world.cues.push({ name: 'bonk' });
}

export function showZoomies(state: Survive): void {
  celebrate(state, SPARKLES);
  popLabel(state.world, WORDS.zoomies, { x: FIELD.width / 2, y: 170 }, GOLD, 40);
  state.world.cues.push({ name: 'levelUp', step: 5 });
}

export function showPowerUp(state: Survive, kind: PowerKind): void {
  celebrate(state, CONFETTI[kind]);
  callOut(state, WORDS.powers[kind], GOLD);
  state.world.cues.push({ name: kind === 'blast' ? 'blast' : 'pickup' });
  if (kind === 'blast') shake(state.world, 0.6);
}

function celebrate(state: Survive, confetti: ParticleStyle): void {
  const { world, ship, pilot } = state;
  const at = { x: ship.x, y: ship.y, color: GOLD };
  emit(world, RING, { ...at, size: 36 });
  burst(world, confetti, { ...at, size: 16, count: 12, speed: 240 });
  react(pilot, 'joy', 1.2);
}

function callOut({ world, ship }: Survive, text: Message, color: Color): void {
  announce(world, text, { x: ship.x, y: Math.max(ship.y - 56, 50) }, color, {
    height: 24,
    lift: 0,
  });
}

function explode({ world }: Survive, { x, y }: Point, color: Color, scale: number): void {
  emit(world, FLASH, { x, y, color, size: 44 * scale });
  emit(world, RING, { x, y, color, size: 14 * scale });
  burst(world, EMBER, { x, y, color, size: 14, count: 7 * scale, speed: 150 * scale });
}
