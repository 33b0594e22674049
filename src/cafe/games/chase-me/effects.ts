import { GOLD } from '../../../art/palette';
import { WHITE } from '../../../core/color';
import { createLook, Layer } from '../../../core/draw-list';
import { react } from '../../../engine/cat-actor';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import type { World } from '../../../engine/world';
import { announce } from '../../announce';
import { soundAt } from '../../sound-at';
import { COLORS, VACUUM_COLORS } from './colors';
import { FLUFF } from './kitchen-drawings';
import { isBoss, type Kitchen, secondsLeft, type Vacuum } from './state';
import { CAT, LAST_SECONDS } from './tuning';
import { WORDS } from './words';

const DUST: ParticleStyle = {
  ...SPARKLES,
  look: createLook({ layer: Layer.effects, drawing: FLUFF }),
  life: 0.6,
  drag: 4,
};

export function showArrival({ world }: Kitchen, vacuum: Vacuum): void {
  const { x, y, kind, radius } = vacuum;
  vacuum.jolt = 1;
  emit(world, RING, { x, y, color: VACUUM_COLORS[kind], size: radius * 1.4 });
  soundAt(world, isBoss(kind) ? 'blast' : 'drop', vacuum);
  if (isBoss(kind)) shake(world, 0.6);
}

export function showWarning({ world }: Kitchen, vacuum: Vacuum): void {
  vacuum.jolt = 1;
  soundAt(world, 'refuse', vacuum);
}

export function showStrike({ world }: Kitchen, vacuum: Vacuum): void {
  raiseDust(world, vacuum, 6);
  soundAt(world, vacuum.kind === 'ram' ? 'topple' : 'brew', vacuum);
}

export function showKnock({ world }: Kitchen, vacuum: Vacuum): void {
  const { x, y, kind, jolt } = vacuum;
  if (jolt > 0) return;
  vacuum.jolt = 0.7;
  burst(world, EMBER, { x, y, color: VACUUM_COLORS[kind], size: 10, count: 3, speed: 150 });
  soundAt(world, 'tap', vacuum);
}

export function showCrash({ world, dress, streak }: Kitchen, vacuum: Vacuum): void {
  vacuum.jolt = 1;
  raiseDust(world, vacuum, isBoss(vacuum.kind) ? 10 : 5);
  announce(world, WORDS.crash, vacuum, WHITE, { height: vacuum.radius * 1.1 });
  shake(world, isBoss(vacuum.kind) ? 0.6 : 0.25);
  react(dress.face, 'joy', 0.6);
  soundAt(world, 'bonk', vacuum, Math.min(streak, 7));
}

export function showPuff({ world }: Kitchen, vacuum: Vacuum): void {
  raiseDust(world, vacuum, 4);
}

export function showDodge({ world, cat, dress, streak }: Kitchen, vacuum: Vacuum): void {
  const climb = Math.min(streak, 8);
  burst(world, SPARKLES, {
    x: cat.x,
    y: cat.y,
    color: GOLD,
    size: 10,
    count: 3 + climb,
    speed: 150,
  });
  // Words for every one would hide the pursuers.
  if (streak % 3 === 1) {
    const taunt = WORDS.taunts[Math.min((streak - 1) / 3, WORDS.taunts.length - 1)];
    announce(world, taunt, vacuum, GOLD, { height: 16 });
  }
  react(dress.face, 'smug', 0.7);
  soundAt(world, 'page', vacuum);
  soundAt(world, 'pickup', cat, climb - 1);
}

export function showCatch({ world, cat, dress, lives }: Kitchen): void {
  const at = { x: cat.x, y: cat.y, color: COLORS.cat };
  emit(world, FLASH, { ...at, size: 90 });
  emit(world, RING, { ...at, size: CAT.hissReach / 2 });
  burst(world, DUST, { ...at, size: 17, count: 12, speed: 330 });
  if (lives > 0)
    announce(world, lives === 1 ? WORDS.lastLife : WORDS.hiss, cat, COLORS.heart, { height: 24 });
  shake(world, lives > 0 ? 0.75 : 1);
  react(dress.face, lives > 0 ? 'grumpy' : 'crying', 1.5);
  soundAt(world, lives > 0 ? 'hurt' : 'blast', cat);
  soundAt(world, 'steal', cat);
}

export function showTick(kitchen: Kitchen): void {
  const left = secondsLeft(kitchen);
  if (left <= LAST_SECONDS && Number.isInteger(left))
    kitchen.world.cues.push({ name: 'drop', step: LAST_SECONDS + 1 - left });
}

export function showLevelEnd({ world, cat, dress }: Kitchen, mended: boolean): void {
  const spray = { x: cat.x, y: cat.y, size: 16, count: 12, speed: 240 };
  burst(world, mended ? HEARTS : PAWS, { ...spray, color: mended ? COLORS.heart : GOLD });
  if (mended) announce(world, WORDS.extraLife, cat, COLORS.heart, { height: 22 });
  react(dress.face, 'joy', 1.6);
  soundAt(world, 'levelUp', cat);
}

function raiseDust(world: World, { x, y, radius }: Vacuum, count: number): void {
  burst(world, DUST, { x, y, color: COLORS.moon, alpha: 0.7, size: 13, count, speed: radius * 12 });
}
