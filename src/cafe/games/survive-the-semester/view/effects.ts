import { GOLD } from '../../../../art/palette';
import { react } from '../../../../engine/cat-actor';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { FIGURES } from '../../../figures';
import { soundAt } from '../../../sound-at';
import { EFFECTS } from '../rules/kinds';
import { fallingThings, type Show } from '../rules/state';
import { isExam, MULTIPLE, periodOf, weekAt } from '../rules/tuning';
import { WORDS } from '../words';
import { COLORS, KIND_COLORS } from './drawings';
import type { View } from './student';

const FIREWORKS = [
  { x: 70, y: 170, color: COLORS.health },
  { x: 290, y: 130, color: COLORS.joy },
  { x: 180, y: 320, color: COLORS.shield },
];

export function effectsOf(view: View): Show {
  const { world, cat, notes } = view;
  return {
    caught({ kind, ...at }, points) {
      const color = KIND_COLORS[kind];
      const style = kind === 'sleep' ? HEARTS : SPARKLES;
      emit(world, RING, { ...at, color, size: 26 });
      burst(world, style, { ...at, color, size: 13, count: 7, speed: 170 });
      notes.call(FIGURES.points(points), at, color);
      react(cat, kind === 'coffee' ? 'shocked' : 'joy', 0.3);
      const pitch = Math.min(10, Math.floor(view.streak / 2));
      soundAt(world, kind === 'coffee' ? 'steal' : 'pickup', at, pitch);

      const multiple = 1 + view.streak / MULTIPLE.streak;
      if (!Number.isInteger(multiple) || multiple > MULTIPLE.most) return;
      burst(world, PAWS, { ...at, color: GOLD, size: 17, count: 10, speed: 330 });
      soundAt(world, 'levelUp', at);
    },
    hit(kind, at) {
      const color = KIND_COLORS[kind];
      emit(world, FLASH, { ...at, color, size: 110 });
      burst(world, EMBER, { ...at, color, size: 16, count: 20, speed: 340 });
      notes.call(WORDS.ouch(kind), at, color);
      shake(world, 0.7);
      react(cat, kind === 'fail' ? 'crying' : 'shocked', 0.8);
      soundAt(world, 'hurt', at);
    },
    blocked(at) {
      const color = COLORS.shield;
      emit(world, RING, { ...cat, color, size: 60 });
      burst(world, SPARKLES, { ...at, color, size: 15, count: 14, speed: 300 });
      notes.call(WORDS.blocked, at, color);
      shake(world, 0.3);
      react(cat, 'smug', 0.8);
      soundAt(world, 'bonk', at);
    },
    missed({ kind, ...at }) {
      burst(world, EMBER, { ...at, color: KIND_COLORS[kind], size: 10, count: 6, speed: 130 });
      if (EFFECTS[kind].nature !== 'good') return;
      notes.call(WORDS.missed, at, COLORS.quiet);
      react(cat, 'grumpy', 0.5);
      soundAt(world, 'refuse', at);
    },
    newWeek() {
      const week = weekAt(view.seconds);
      const period = periodOf(week);
      if (isExam(period) && period !== periodOf(week - 1)) {
        shake(world, 0.5);
        world.cues.push({ name: 'blast' });
      } else world.cues.push({ name: period === 'holiday' ? 'levelUp' : 'drop', step: 2 });
    },
    end() {
      cat.reactionLeft = 0;
      for (const thing of fallingThings(view))
        emit(world, RING, { ...thing, color: KIND_COLORS[thing.kind], size: 20 });
      if (view.outcome !== 'won') return;
      for (const firework of FIREWORKS) {
        burst(world, SPARKLES, { ...firework, size: 18, count: 26, speed: 300 });
        burst(world, PAWS, { ...firework, size: 18, count: 8, speed: 220 });
      }
    },
  };
}
