import { GOLD } from '../../../art/palette';
import type { Point } from '../../../core/geometry';
import { react } from '../../../engine/cat-actor';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { announce } from '../../announce';
import { FIGURES } from '../../figures';
import { soundAt } from '../../sound-at';
import { isExam, periodOf, weekAt } from './calendar';
import { COLORS, KIND_COLORS } from './colors';
import { type BadKind, EFFECTS, type Kind } from './kinds';
import { fallingThings, type Semester } from './state';
import { MOST_MULTIPLE, STREAK_PER_MULTIPLE } from './tuning';
import { WORDS } from './words';

const FIREWORKS = [
  { x: 70, y: 170, color: COLORS.health },
  { x: 290, y: 130, color: COLORS.joy },
  { x: 180, y: 320, color: COLORS.shield },
];

export function showCatch(state: Semester, kind: Kind, at: Point, points: number): void {
  const { world, cat, streak } = state;
  const color = KIND_COLORS[kind];
  emit(world, RING, { ...at, color, size: 26 });
  burst(world, kind === 'sleep' ? HEARTS : SPARKLES, {
    ...at,
    color,
    size: 13,
    count: 7,
    speed: 170,
  });
  announce(world, FIGURES.points(points), at, color, { height: 20 });
  react(cat, kind === 'coffee' ? 'shocked' : 'joy', 0.3);
  soundAt(
    state.world,
    kind === 'coffee' ? 'steal' : 'pickup',
    at,
    Math.min(10, Math.floor(streak / 2)),
  );

  const multiple = 1 + streak / STREAK_PER_MULTIPLE;
  if (!Number.isInteger(multiple) || multiple > MOST_MULTIPLE) return;
  burst(world, PAWS, {
    x: at.x,
    y: at.y - 28,
    color: GOLD,
    size: 17,
    count: 10,
    speed: 330,
  });
  soundAt(state.world, 'levelUp', at);
}

export function showHit(state: Semester, kind: BadKind, at: Point): void {
  const { world, cat } = state;
  const color = KIND_COLORS[kind];
  emit(world, FLASH, { ...at, color, size: 110 });
  burst(world, EMBER, { ...at, color, size: 16, count: 20, speed: 340 });
  announce(world, WORDS.ouch[kind], at, color, { height: 22 });
  shake(world, 0.7);
  react(cat, kind === 'fail' ? 'crying' : 'shocked', 0.8);
  soundAt(state.world, 'hurt', at);
}

export function showBlock(state: Semester, at: Point): void {
  const { world, cat } = state;
  const color = COLORS.shield;
  emit(world, RING, { x: cat.x, y: cat.y, color, size: 60 });
  burst(world, SPARKLES, { ...at, color, size: 15, count: 14, speed: 300 });
  announce(world, WORDS.blocked, at, color, { height: 20 });
  shake(world, 0.3);
  react(cat, 'smug', 0.8);
  soundAt(state.world, 'bonk', at);
}

export function showMiss(state: Semester, kind: Kind, at: Point): void {
  const { world, cat } = state;
  burst(world, EMBER, { ...at, color: KIND_COLORS[kind], size: 10, count: 6, speed: 130 });
  if (EFFECTS[kind].nature !== 'good') return;
  announce(world, WORDS.missed, at, COLORS.quiet, { height: 17 });
  react(cat, 'grumpy', 0.5);
  soundAt(state.world, 'refuse', at);
}

export function showNewWeek({ world, seconds }: Semester): void {
  const week = weekAt(seconds);
  const period = periodOf(week);
  const begins = period !== periodOf(week - 1);
  if (begins && isExam(period)) {
    shake(world, 0.5);
    world.cues.push({ name: 'blast' });
  } else world.cues.push({ name: period === 'holiday' ? 'levelUp' : 'drop', step: 2 });
}

export function showEnd(state: Semester): void {
  const { world, cat } = state;
  cat.reactionLeft = 0;
  for (const entity of fallingThings(state)) {
    const at = { x: world.Position.x[entity], y: world.Position.y[entity] };
    emit(world, RING, { ...at, color: KIND_COLORS[state.Thing[entity].kind], size: 20 });
  }
  if (state.outcome !== 'won') return;
  for (const firework of FIREWORKS) {
    burst(world, SPARKLES, { ...firework, size: 18, count: 26, speed: 300 });
    burst(world, PAWS, { ...firework, size: 18, count: 8, speed: 220 });
  }
}
