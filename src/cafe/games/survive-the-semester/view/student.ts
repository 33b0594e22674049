import type { Mood } from '../../../art/cat';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { approach, easeOut, type Point } from '../../../core/geometry';
import { paintSprite } from '../../../engine/brush';
import { animateCat, paintCat } from '../../../engine/cat-actor';
import { EMBER } from '../../../engine/particle-styles';
import { burst } from '../../../engine/particles';
import { STEP_SECONDS } from '../../game';
import { COLORS, KIND_COLORS } from './colors';
import { fallingThings, type Semester } from './state';
import { FOOT, GOWN, MORTARBOARD, TAIL } from './student-drawings';
import { CAT, LOW_BAR } from './tuning';

const WORRIED_BAR = 50;
const THRIVING_BAR = 88;
const MOST_LEAN = 0.4;
const TOSS = { height: 170, turnRate: 7 } as const;

const AURA = createLook({ shape: 'light', layer: Layer.floor, additive: 1, alpha: 0.7 });
const SHIELD = createLook({
  layer: Layer.effects,
  color: COLORS.shield,
  corner: 1e4,
  fill: 0.06,
  stroke: 1.6,
  halo: 6,
  heat: 0.3,
  additive: 1,
  alpha: 0.75,
});

export function moodFor({ health, joy, outcome }: Semester): Mood {
  const lowest = Math.min(health, joy);
  if (outcome === 'won') return 'joy';
  if (lowest < LOW_BAR) return health < joy ? 'asleep' : 'crying';
  if (lowest < WORRIED_BAR) return health < joy ? 'thinking' : 'grumpy';
  return lowest > THRIVING_BAR ? 'smug' : 'calm';
}

function lowestThing(state: Semester): Point {
  const { x, y } = state.world.Position;
  const places = fallingThings(state).map((entity) => ({ x: x[entity], y: y[entity] }));
  return places.reduce((low, at) => (at.y > low.y ? at : low), { x: state.cat.x, y: 0 });
}

export function animateStudent(state: Semester): void {
  const { world, cat, run, left } = state;
  cat.mood = moodFor(state);
  cat.angle = approach(cat.angle, (run.speed / CAT.topSpeed) * MOST_LEAN, 12, STEP_SECONDS);
  // Faded while it cannot be hurt again.
  cat.presence = approach(cat.presence, left.safe > 0 ? -0.45 : 0.2, 14, STEP_SECONDS);
  animateCat(world, cat, lowestThing(state));
  if (Math.abs(run.speed) < CAT.sickSpeed || world.random() > 0.4) return;
  burst(world, EMBER, {
    x: cat.x,
    y: cat.y + 58,
    color: COLORS.cloth,
    size: 9,
    count: 1,
    speed: 50,
  });
}

function paintMortarboard(
  { cat, outcome, secondsSinceEnd, world }: Semester,
  list: DrawList,
): void {
  const cap = paintSprite(list, MORTARBOARD, cat.x + cat.angle * 30, cat.y - 33, Layer.pieces);
  cap.angle = cat.angle * 1.3 - 0.08;
  const progress = world.calm ? 1 : easeOut(Math.min(1, secondsSinceEnd));
  if (outcome === 'won') {
    cap.y -= TOSS.height * progress;
    cap.angle += TOSS.turnRate * progress;
  } else if (outcome === 'lost') {
    cap.x += 24 * progress;
    cap.y += 10 * progress;
    cap.angle += 0.8 * progress;
  }
}

export function paintStudent(state: Semester, list: DrawList): void {
  const { world, cat, left } = state;
  const { x, y } = cat;
  if (left.rush > 0) list.add(AURA, x, y, 170).color = COLORS.lamp;
  if (left.sick > 0) list.add(AURA, x, y, 150).color = KIND_COLORS.germ;

  paintSprite(list, TAIL, x + 18, y + 48, Layer.pieces).angle = Math.sin(world.time * 4) * 0.2;
  for (const side of [-1, 1]) {
    const lift = Math.max(0, Math.sin(x / 9) * side) * Math.min(6, Math.abs(cat.angle) * 60);
    paintSprite(list, FOOT, x + side * 12, y + 58 - lift, Layer.pieces);
  }
  paintSprite(list, GOWN, x, y + 39, Layer.pieces).angle = cat.angle * 0.6;
  paintCat(world, cat);
  paintMortarboard(state, list);
  if (state.shielded) list.add(SHIELD, x, y + 4, 118);
}
