import { GOLD } from '../../../../art/palette';
import { WHITE } from '../../../../core/color';
import { createLook, Layer } from '../../../../core/draw-list';
import type { Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { react } from '../../../../engine/cat-actor';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { announce } from '../../../announce';
import { FIGURES } from '../../../figures';
import { soundAt } from '../../../sound-at';
import { type Show, targetOf } from '../rules/garden';
import { levelOf } from '../rules/tuning';
import { WORDS } from '../words';
import { COLORS, costumeOf } from './drawings';
import type { GardenView } from './poses';

export const HURRY_SECONDS = 8;
export const HITS_PER_CHEER = 5;
export const SHOUT_SECONDS = 1.4;

const CLODS: ParticleStyle = {
  look: createLook({ layer: Layer.effects, corner: 2 }),
  life: 0.45,
  growth: 0.6,
  spin: 8,
  drag: 1,
  gravity: 420,
};

export function effectsOf(view: GardenView): Show {
  const { world, cat } = view;
  function throwEarth({ x, y }: Point, count: number): void {
    burst(world, CLODS, { x, y: y - 8, color: COLORS.earth, size: 6, count, speed: 150 });
  }
  function shout(words: Message): void {
    view.shout = { words, age: 0 };
  }
  return {
    pop({ hole, isBomb }) {
      throwEarth(hole, 8);
      soundAt(world, isBomb ? 'refuse' : 'steal', hole);
      if (isBomb) react(cat, 'shocked', 1);
    },
    swing: (at) => view.swingHammer(at),
    hit(mole) {
      const { streak } = view;
      const at = targetOf(mole.hole);
      const { color } = costumeOf(mole);
      emit(world, FLASH, { ...at, color, size: 80, alpha: 0.2 });
      emit(world, RING, { ...at, color, size: 32, alpha: 0.8 });
      const count = 5 + Math.min(streak, 7);
      burst(world, SPARKLES, { ...at, color: GOLD, size: 14, count, speed: 330 });
      announce(world, FIGURES.points(1), { x: at.x - 28, y: at.y }, WHITE, { height: 26 });
      shake(world, 0.3);
      soundAt(world, 'bonk', at, streak - 1);
      react(cat, streak < HITS_PER_CHEER ? 'smug' : 'joy', 0.45);
      if (streak % HITS_PER_CHEER > 0) return;

      shout(WORDS.cheers[Math.min(streak / HITS_PER_CHEER, WORDS.cheers.length) - 1]);
      burst(world, HEARTS, { ...cat, color: COLORS.pink, size: 15, count: 6, speed: 300 });
      soundAt(world, 'pickup', cat, streak / HITS_PER_CHEER);
    },
    miss(at) {
      throwEarth(at, 5);
      soundAt(world, 'tap', at);
    },
    escape: () => react(cat, 'grumpy', 0.7),
    level(newHole) {
      shout(WORDS.level(levelOf(view.score)));
      react(cat, 'joy', SHOUT_SECONDS);
      burst(world, PAWS, { ...cat, color: GOLD, size: 16, count: 10, speed: 380 });
      soundAt(world, 'levelUp', cat);
      if (!newHole) return;
      view.newHoleAge = 0;
      throwEarth(newHole, 18);
      emit(world, RING, { ...newHole, color: COLORS.leaf, size: 30 });
    },
    second() {
      const seconds = Math.ceil(view.secondsLeft);
      if (seconds > HURRY_SECONDS) return;
      shout(WORDS.hurry);
      soundAt(world, 'drop', cat, HURRY_SECONDS - seconds);
    },
    blast(at) {
      emit(world, FLASH, { ...at, color: COLORS.danger, size: 240, alpha: 0.7 });
      for (const size of [45, 80, 125]) emit(world, RING, { ...at, color: COLORS.danger, size });
      burst(world, EMBER, { ...at, color: COLORS.amber, size: 26, count: 44, speed: 700 });
      burst(world, CLODS, { ...at, color: COLORS.earth, size: 11, count: 26, speed: 480 });
      shake(world, 1);
      soundAt(world, 'blast', at);
      react(cat, 'shocked', 0.8);
      view.shout = null;
    },
  };
}
