import { GOLD } from '../../../../art/palette';
import { WHITE } from '../../../../core/color';
import { createLook, Layer } from '../../../../core/draw-list';
import { between, pick } from '../../../../core/random';
import { react } from '../../../../engine/cat-actor';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import type { World } from '../../../../engine/world';
import { announce } from '../../../announce';
import { FIELD } from '../../../game';
import { soundAt } from '../../../sound-at';
import { hasWon, secondsLeft, type Show, type Vacuum } from '../rules/state';
import { CAT, FLOOR, HUMP, isBoss } from '../rules/tuning';
import { WORDS } from '../words';
import { COLORS, VACUUM_COLORS } from './colors';
import { FISH, FLUFF } from './kitchen-drawings';
import type { Night } from './night';

const DUST: ParticleStyle = {
  ...SPARKLES,
  look: createLook({ layer: Layer.effects, drawing: FLUFF }),
  life: 0.6,
  drag: 4,
};
const FISHES: ParticleStyle = { ...PAWS, look: { ...DUST.look, drawing: FISH } };
const PARTY_COLORS = [GOLD, ...Object.values(VACUUM_COLORS)];
const STEPS_PER_FIREWORK = 12;
export const LAST_SECONDS = 5;

export const SHOW: Show<Night> = {
  arrival({ world, jolts }, vacuum) {
    const { x, y, kind, radius } = vacuum;
    jolts.set(vacuum, 1);
    emit(world, RING, { x, y, color: VACUUM_COLORS[kind], size: radius * 1.4 });
    soundAt(world, isBoss(kind) ? 'blast' : 'drop', vacuum);
    if (isBoss(kind)) shake(world, 0.6);
  },

  warning({ world, jolts }, vacuum) {
    jolts.set(vacuum, 1);
    soundAt(world, 'refuse', vacuum);
  },

  strike({ world }, vacuum) {
    raiseDust(world, vacuum, 6);
    soundAt(world, vacuum.kind === 'ram' ? 'topple' : 'brew', vacuum);
  },

  knock({ world, jolts }, vacuum) {
    const { x, y, kind } = vacuum;
    if (jolts.get(vacuum)) return;
    jolts.set(vacuum, 0.7);
    burst(world, EMBER, { x, y, color: VACUUM_COLORS[kind], size: 10, count: 3, speed: 150 });
    soundAt(world, 'tap', vacuum);
  },

  crash({ world, jolts, face, streak }, vacuum) {
    jolts.set(vacuum, 1);
    raiseDust(world, vacuum, isBoss(vacuum.kind) ? 10 : 5);
    announce(world, WORDS.crash, vacuum, WHITE, { height: vacuum.radius * 1.1 });
    shake(world, isBoss(vacuum.kind) ? 0.6 : 0.25);
    react(face, 'joy', 0.6);
    soundAt(world, 'bonk', vacuum, Math.min(streak, 7));
  },

  puff({ world }, vacuum) {
    raiseDust(world, vacuum, 4);
  },

  dodge({ world, cat, face, streak }, vacuum) {
    const climb = Math.min(streak, 8);
    const spray = { x: cat.x, y: cat.y, color: GOLD, size: 10, speed: 150 };
    burst(world, SPARKLES, { ...spray, count: 3 + climb });
    // Words for every one would hide the pursuers.
    if (streak % 3 === 1) {
      const taunt = WORDS.taunts[Math.min((streak - 1) / 3, WORDS.taunts.length - 1)];
      announce(world, taunt, vacuum, GOLD, { height: 16 });
    }
    react(face, 'smug', 0.7);
    soundAt(world, 'page', vacuum);
    soundAt(world, 'pickup', cat, climb - 1);
  },

  catch({ world, cat, face, lives }) {
    const at = { x: cat.x, y: cat.y, color: COLORS.cat };
    emit(world, FLASH, { ...at, size: 90 });
    emit(world, RING, { ...at, size: CAT.hissReach / 2 });
    burst(world, DUST, { ...at, size: 17, count: 12, speed: 330 });
    if (lives > 0)
      announce(world, lives === 1 ? WORDS.lastLife : WORDS.hiss, cat, COLORS.heart, { height: 24 });
    shake(world, lives > 0 ? 0.75 : 1);
    react(face, lives > 0 ? 'grumpy' : 'crying', 1.5);
    soundAt(world, lives > 0 ? 'hurt' : 'blast', cat);
    soundAt(world, 'steal', cat);
  },

  levelEnd({ world, cat, face, lives }, mended) {
    const spray = { x: cat.x, y: cat.y, size: 16, count: 12, speed: 240 };
    burst(world, mended ? HEARTS : PAWS, { ...spray, color: mended ? COLORS.heart : GOLD });
    const news = lives === HUMP.lives ? WORDS.nineLives : WORDS.extraLife;
    if (mended) announce(world, news, cat, COLORS.heart);
    react(face, 'joy', 1.6);
    soundAt(world, 'levelUp', cat);
  },
};

/** The end of each countdown is ticked off aloud, and the end of the last has fireworks. */
export function showTime(kitchen: Night): void {
  const left = secondsLeft(kitchen);
  if (hasWon(kitchen)) showParty(kitchen);
  else if (kitchen.lives > 0 && left <= LAST_SECONDS && Number.isInteger(left))
    kitchen.world.cues.push({ name: 'drop', step: LAST_SECONDS + 1 - left });
}

function showParty({ world, stepsAfter }: Night): void {
  if (stepsAfter % STEPS_PER_FIREWORK !== 1) return;
  const { random } = world;
  const at = { x: between(random, 50, FIELD.width - 50), y: between(random, FLOOR.top, 480) };
  const color = pick(random, PARTY_COLORS);
  emit(world, RING, { ...at, color, size: 24 });
  burst(world, SPARKLES, { ...at, color, size: 14, count: 8, speed: 220 });
  burst(world, FISHES, { ...at, color, size: 26, count: 4, speed: 200 });
  soundAt(world, 'pickup', at, Math.floor(stepsAfter / STEPS_PER_FIREWORK) % 8);
}

function raiseDust(world: World, { x, y, radius }: Vacuum, count: number): void {
  burst(world, DUST, { x, y, color: COLORS.moon, alpha: 0.7, size: 13, count, speed: radius * 12 });
}
