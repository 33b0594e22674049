import { GOLD } from '../../../art/palette';
import { WHITE } from '../../../core/color';
import { createLook, Layer } from '../../../core/draw-list';
import type { Point } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { react } from '../../../engine/cat-actor';
import { popLabel } from '../../../engine/labels';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { FIGURES } from '../../figures';
import { soundAt } from '../../sound-at';
import { COLORS } from './colors';
import { targetOf } from './holes';
import { MOLES } from './mole-drawings';
import type { Garden, Popper } from './state';
import { HITS_PER_CHEER, HURRY_SECONDS } from './tuning';
import { WORDS } from './words';

const SHOUT_SECONDS = 1.4;

const CLODS: ParticleStyle = {
  look: createLook({ layer: Layer.effects, corner: 2 }),
  life: 0.45,
  growth: 0.6,
  spin: 8,
  drag: 1,
  gravity: 420,
};

export function showPop(garden: Garden, { hole, isBomb }: Popper): void {
  throwEarth(garden, hole, 8);
  soundAt(garden.world, isBomb ? 'refuse' : 'steal', hole);
  if (isBomb) react(garden.cat, 'shocked', 1);
}

export function showHit(garden: Garden, { hole, costume }: Popper): void {
  const { world, streak, cat } = garden;
  const at = targetOf(hole);
  const { color } = MOLES[costume];
  emit(world, FLASH, { ...at, color, size: 80, alpha: 0.2 });
  emit(world, RING, { ...at, color, size: 32, alpha: 0.8 });
  const count = 5 + Math.min(streak, 7);
  burst(world, SPARKLES, { ...at, color: GOLD, size: 14, count, speed: 330 });
  popLabel(world, FIGURES.points(1), { x: at.x - 28, y: at.y - 34 }, WHITE, 26);
  shake(world, 0.3);
  soundAt(garden.world, 'bonk', at, streak - 1);
  react(cat, streak < HITS_PER_CHEER ? 'smug' : 'joy', 0.45);
  if (streak % HITS_PER_CHEER > 0) return;

  shout(garden, WORDS.cheers[Math.min(streak / HITS_PER_CHEER, WORDS.cheers.length) - 1]);
  burst(world, HEARTS, { x: cat.x, y: cat.y, color: COLORS.pink, size: 15, count: 6, speed: 300 });
  soundAt(garden.world, 'pickup', cat, streak / HITS_PER_CHEER);
}

export function showMiss(garden: Garden, at: Point): void {
  throwEarth(garden, at, 5);
  soundAt(garden.world, 'tap', at);
}

export function showEscape(garden: Garden): void {
  react(garden.cat, 'grumpy', 0.7);
}

export function showLevel(garden: Garden, level: number, newHole: Point | null): void {
  const { world, cat } = garden;
  shout(garden, WORDS.level(level));
  react(cat, 'joy', SHOUT_SECONDS);
  burst(world, PAWS, { x: cat.x, y: cat.y, color: GOLD, size: 16, count: 10, speed: 380 });
  soundAt(garden.world, 'levelUp', cat);
  if (!newHole) return;
  throwEarth(garden, newHole, 18);
  emit(world, RING, { x: newHole.x, y: newHole.y, color: COLORS.leaf, size: 30 });
}

export function showSecond(garden: Garden): void {
  const seconds = Math.ceil(garden.secondsLeft);
  if (seconds > HURRY_SECONDS) return;
  shout(garden, WORDS.hurry);
  soundAt(garden.world, 'drop', garden.cat, HURRY_SECONDS - seconds);
}

export function showBlast(garden: Garden, at: Point): void {
  const { world } = garden;
  emit(world, FLASH, { ...at, color: COLORS.danger, size: 240, alpha: 0.7 });
  for (const size of [45, 80, 125]) emit(world, RING, { ...at, color: COLORS.danger, size });
  burst(world, EMBER, { ...at, color: COLORS.amber, size: 26, count: 44, speed: 700 });
  burst(world, CLODS, { ...at, color: COLORS.earth, size: 11, count: 26, speed: 480 });
  shake(world, 1);
  soundAt(garden.world, 'blast', at);
  react(garden.cat, 'shocked', 0.8);
  garden.shout.left = 0;
}

function throwEarth({ world }: Garden, { x, y }: Point, count: number): void {
  burst(world, CLODS, { x, y: y - 8, color: COLORS.earth, size: 6, count, speed: 150 });
}

function shout(garden: Garden, text: Message): void {
  garden.shout.text = text;
  garden.shout.left = SHOUT_SECONDS;
}
