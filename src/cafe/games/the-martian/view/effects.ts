import { GOLD } from '../../../../art/palette';
import { WHITE } from '../../../../core/color';
import { createLook, Layer } from '../../../../core/draw-list';
import type { Point } from '../../../../core/geometry';
import { between } from '../../../../core/random';
import { react } from '../../../../engine/cat-actor';
import { lineHeight } from '../../../../engine/labels';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { setVector } from '../../../../engine/world';
import { announce } from '../../../announce';
import { FIGURES } from '../../../figures';
import { soundAt } from '../../../sound-at';
import { signPlace } from '../../../wide-view';
import { valueAt } from '../rules/drive';
import type { Show } from '../rules/state';
import { POINTS, ROVER } from '../rules/tuning';
import { WORDS } from '../words';
import { BANNER } from './course';
import { colorOf, FLAME, ICE, ROCK, WHEEL } from './drawings';
import { colorAt } from './landscape';
import type { Scene } from './scene';

const DUST: ParticleStyle = { ...EMBER, look: { ...EMBER.look, heat: 0 }, growth: 2.2 };
const LOOSE_WHEEL: ParticleStyle = {
  ...PAWS,
  look: createLook({ layer: Layer.effects, drawing: WHEEL }),
  growth: 1,
  spin: 12,
  drag: 0.8,
};
const DUST_CHANCE = 0.35;
const HARD_LANDING = 480;
const SAG_PER_IMPACT = 0.28;

export const SHOW: Show<Scene> = {
  jump({ world, rover, pose }) {
    pose.sagSpeed = -70;
    burst(world, DUST, { x: rover.x, y: rover.y, color: FLAME, size: 18, count: 6, speed: 110 });
    soundAt(world, 'page', rover);
  },

  landing({ world, rover, pose }, impact) {
    const { x, y } = rover;
    pose.sagSpeed = impact * SAG_PER_IMPACT;
    const color = colorAt(x, 'rim');
    burst(world, DUST, { x, y, color, size: 20, count: 8, speed: impact / 3, alpha: 0.7 });
    if (impact > HARD_LANDING) shake(world, 0.28);
    soundAt(world, 'drop', rover);
  },

  pickup(state, { x, y, kind, line }, points) {
    const { world, driver } = state;
    const color = kind === 'fish' ? GOLD : ICE;
    burst(world, SPARKLES, { x, y, color, size: 10, count: 3, speed: 110 });
    soundAt(world, kind === 'fish' ? 'steal' : 'pickup', { x }, line.taken - 1);
    if (kind !== 'fish') return;
    emit(world, RING, { x, y, color, size: 24 });
    burst(world, PAWS, { x, y, color, size: 14, count: 8, speed: 220 });
    announce(world, FIGURES.points(points), ahead(state), color, { height: 26 });
    react(driver, 'joy', 1);
  },

  chain(state) {
    announce(state.world, FIGURES.times(state.chain), ahead(state), ICE);
    react(state.driver, 'joy', 0.5);
    soundAt(state.world, 'topple', state.rover, state.chain);
  },

  brokenChain(state) {
    announce(state.world, WORDS.chainLost, ahead(state), ROCK, { height: 14 });
    react(state.driver, 'grumpy', 0.8);
    soundAt(state.world, 'refuse', state.rover);
  },

  nearMiss(state) {
    announce(state.world, WORDS.nearMiss(POINTS.nearMiss), ahead(state, 1), WHITE, { height: 15 });
    react(state.driver, 'shocked', 0.6);
    soundAt(state.world, 'bonk', state.rover, 4);
  },

  region({ world, rover, driver }) {
    const { x, y } = signPlace(world, BANNER.y);
    const at = { x: world.camera.scroll.x + x, y };
    burst(world, SPARKLES, { ...at, color: GOLD, size: 16, count: 18, speed: 300 });
    react(driver, 'smug', 1.5);
    soundAt(world, 'levelUp', rover);
  },

  crash({ world, rover, driver }, { kind }) {
    const at = { x: rover.x + 10, y: rover.y - ROVER.middle, color: colorOf(kind) };
    emit(world, FLASH, { ...at, size: 150 });
    emit(world, RING, { ...at, size: 40 });
    burst(world, EMBER, { ...at, size: 16, count: 22, speed: 380 });
    burst(world, LOOSE_WHEEL, { ...at, color: WHITE, size: WHEEL.width, count: 3, speed: 260 });
    shake(world, 1);
    react(driver, 'shocked', 0.6);
    soundAt(world, 'blast', rover);
    soundAt(world, 'hurt', rover);
  },
};

export function showDust({ world, rover, crash }: Scene): void {
  const { x, y, fuel, grounded } = rover;
  if (fuel > 0) emit(world, EMBER, { x: x - 4, y: y + 12, color: FLAME, size: 28, alpha: 0.7 });
  if (crash || !grounded || world.random() > DUST_CHANCE) return;
  const color = colorAt(x, 'rim');
  const puff = emit(world, DUST, { x: x - 26, y: y - 3, color, size: 14, alpha: 0.5 });
  if (puff !== null) setVector(world.Velocity, puff, 30, between(world.random, -70, -10));
}

/** Ahead of the rover, so that words are read before they scroll away, and so many lines up. */
function ahead({ world, rover, challenge }: Scene, lines = 0): Point {
  const lead = valueAt(challenge.speed, rover.x) * 0.35;
  return { x: rover.x + lead, y: rover.y - 46 - lines * lineHeight(world.drawList, 24) };
}
