import { CAT_COLORS, GOLD } from '../../../../art/palette';
import { WHITE } from '../../../../core/color';
import { createLook, Layer, type Look } from '../../../../core/draw-list';
import type { Point } from '../../../../core/geometry';
import { between, pick } from '../../../../core/random';
import { react } from '../../../../engine/cat-actor';
import { circleOf, entitiesWith } from '../../../../engine/entities';
import { EMBER, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { announce } from '../../../announce';
import { FIELD } from '../../../game';
import { soundAt } from '../../../sound-at';
import { isRushing, shareTyped, type Show } from '../rules/state';
import { columnX, GROUND_Y, HIT_ZONE, RELEASE_Y } from '../rules/tuning';
import { WORDS } from '../words';
import { COLORS, PLUMAGE } from './bird-drawings';
import { FEATHER, PAGE, SPLAT } from './drawings';
import type { View } from './typist';

const PRESSES_PER_SCRIBBLE = 6;
/** The keys climb this many notes between the first word and the last. */
const TYPING_NOTES = 7;

const flung = (look: Partial<Look>): ParticleStyle => ({
  ...PAWS,
  look: createLook({ layer: Layer.effects, ...look }),
});
const PAGES = flung({ drawing: PAGE });
const FEATHERS = { ...flung({ drawing: FEATHER }), gravity: 50, drag: 3 };
const SPRAY = { ...flung({ corner: 1e4 }), life: 0.45, growth: 0.6, gravity: 420 };
const PUDDLE = flung({ drawing: SPLAT, layer: Layer.floor });
const STAIN = { ...PUDDLE, life: 2.6, spin: 0, gravity: 0, always: true };

export function effectsOf(view: View): Show {
  const { world, cat } = view;
  const above = (column: number, y: number): Point => ({ x: columnX(column), y });
  function spray(at: Point, count: number, speed: number): void {
    burst(world, SPRAY, { ...at, color: COLORS.dropping, size: 5, count, speed });
  }
  return {
    release(column) {
      const at = above(column, RELEASE_Y - 28);
      burst(world, FEATHERS, { ...at, color: PLUMAGE[column], size: 9, count: 2, speed: 110 });
      // Only the bird overhead chirps, which makes the chirp a warning.
      if (column === view.column) soundAt(world, 'steal', at);
    },
    splat(column) {
      const astray = (value: number): number => value + between(world.random, -7, 7);
      const at = { x: astray(columnX(column)), y: astray(GROUND_Y) };
      emit(world, STAIN, { ...at, color: WHITE, size: 38, alpha: 0.55 });
      spray(at, 7, 130);
      if (Math.abs(column - view.column) <= 1) soundAt(world, 'drop', at);
    },
    hop() {
      const at = above(view.column, GROUND_Y);
      burst(world, EMBER, { ...at, color: COLORS.beak, size: 10, count: 5, speed: 90 });
    },
    press() {
      view.pressedAt = view.now;
      const rushing = isRushing(view);
      const color = rushing ? GOLD : CAT_COLORS.mochi;
      const keys = { x: cat.x + 8, y: GROUND_Y - 14 };
      burst(world, SPARKLES, { ...keys, color, size: 9, count: rushing ? 4 : 1, speed: 150 });
      soundAt(world, rushing ? 'pickup' : 'tap', cat, Math.floor(shareTyped(view) * TYPING_NOTES));
      if (++view.presses % PRESSES_PER_SCRIBBLE !== 0) return;
      const beside = { x: cat.x + (cat.x < FIELD.width / 2 ? 72 : -72), y: GROUND_Y };
      announce(world, pick(world.random, WORDS.scribbles), beside, color, { height: 15 });
    },
    chapter(chapter) {
      view.chapterAt = view.now;
      const at = { x: cat.x, y: GROUND_Y - 10 };
      burst(world, PAGES, { ...at, color: WHITE, size: 15, count: 6, speed: 340 });
      emit(world, RING, { ...at, color: GOLD, size: 36 });
      react(cat, 'joy', 0.7);
      soundAt(world, 'levelUp', at, chapter);
    },
    closeShave(column) {
      const at = above(column, HIT_ZONE.top);
      announce(world, WORDS.closeShave, at, GOLD, { height: 19, lift: 44 });
      emit(world, RING, { ...at, color: GOLD, size: 18 });
      shake(world, 0.2);
      react(cat, 'smug', 0.8);
      soundAt(world, 'bonk', at, 4);
    },
    ending(how) {
      const at = above(view.column, HIT_ZONE.top);
      for (const entity of entitiesWith(world, view.Dropping))
        spray(circleOf(world, entity), 5, 90);
      react(cat, how === 'handedIn' ? 'joy' : 'shocked', 0.45);
      if (how === 'handedIn') {
        burst(world, PAGES, { ...at, color: WHITE, size: 22, count: 26, speed: 720 });
        burst(world, SPARKLES, { ...at, color: GOLD, size: 20, count: 30, speed: 520 });
      } else if (how === 'hit') {
        const mess = { ...at, color: COLORS.dropping, size: 11, count: 34, speed: 380 };
        burst(world, { ...SPRAY, life: 1 }, mess);
        emit(world, RING, { ...at, color: COLORS.danger, size: 50 });
        shake(world, 0.9);
        soundAt(world, 'hurt', at);
      }
    },
  };
}
