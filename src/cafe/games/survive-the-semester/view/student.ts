import type { Mood } from '../../../../art/cat';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { approach, easeOut } from '../../../../core/geometry';
import { paintSprite } from '../../../../engine/brush';
import { animateCat, createCatActor, paintCat } from '../../../../engine/cat-actor';
import { EMBER, RING } from '../../../../engine/particle-styles';
import { burst } from '../../../../engine/particles';
import { FIELD, STEP_SECONDS } from '../../../game';
import { fallingThings, Semester } from '../rules/state';
import { CAT, isExam, periodOf, weekAt } from '../rules/tuning';
import { COLORS, FOOT, GOWN, KIND_COLORS, MORTARBOARD, TAIL } from './drawings';
import { Notes } from './notes';

export const LOW_BAR = 28;
const WORRIED_BAR = 50;
const THRIVING_BAR = 88;
const START = { x: FIELD.width / 2, y: CAT.y, size: 84 };
const MOST_LEAN = 0.4;
const TOSS = { height: 170, turnRate: 7 } as const;

const AURA = createLook({ shape: 'light', layer: Layer.floor, additive: 1, alpha: 0.7 });
const SHIELD = createLook({ ...RING.look, color: COLORS.shield, fill: 0.06, stroke: 1.6 });

export abstract class View extends Semester {
  readonly cat = { ...createCatActor(this.world, 'mochi', 'calm'), ...START };
  readonly notes = new Notes(this);
  secondsSinceEnd = 0;
  /** 0 in quiet weeks, easing to 1 in exams. */
  tension = 0;
}

function moodFor({ health, joy, outcome }: Semester): Mood {
  const lowest = Math.min(health, joy);
  if (outcome === 'won') return 'joy';
  if (lowest < LOW_BAR) return health < joy ? 'asleep' : 'crying';
  if (lowest < WORRIED_BAR) return health < joy ? 'thinking' : 'grumpy';
  return lowest > THRIVING_BAR ? 'smug' : 'calm';
}

export function animate(view: View): void {
  const { world, cat, runner, left } = view;
  const tense = view.outcome !== 'won' && isExam(periodOf(weekAt(view.seconds)));
  view.tension = approach(view.tension, Number(tense), 1.5, STEP_SECONDS);
  if (view.outcome !== 'playing') view.secondsSinceEnd += STEP_SECONDS;
  view.notes.step();
  cat.x = runner.x;
  cat.mood = moodFor(view);
  cat.angle = approach(cat.angle, (runner.speed / CAT.topSpeed) * MOST_LEAN, 12, STEP_SECONDS);
  // Faded while it cannot be hurt again.
  cat.presence = approach(cat.presence, left.safe > 0 ? -0.45 : 0.2, 14, STEP_SECONDS);
  const lowest = fallingThings(view).sort((one, other) => other.y - one.y);
  animateCat(world, cat, lowest.at(0) ?? { x: cat.x, y: 0 });
  if (Math.abs(runner.speed) < CAT.sickSpeed || world.random() > 0.4) return;
  const dust = { color: COLORS.cloth, size: 9, count: 1, speed: 50 };
  burst(world, EMBER, { x: cat.x, y: cat.y + 58, ...dust });
}

function paintMortarboard({ cat, outcome, secondsSinceEnd, world }: View, list: DrawList): void {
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

export function paintStudent(view: View, list: DrawList): void {
  const { world, cat, left } = view;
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
  paintMortarboard(view, list);
  if (view.shielded) list.add(SHIELD, x, y + 4, 118).alpha = 0.75;
}
