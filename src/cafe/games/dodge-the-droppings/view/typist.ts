import type { Mood } from '../../../../art/cat';
import { type DrawList, Layer } from '../../../../core/draw-list';
import { approach } from '../../../../core/geometry';
import { paintSprite } from '../../../../engine/brush';
import { animateCat, createCatActor, paintCat } from '../../../../engine/cat-actor';
import { STEP_SECONDS } from '../../../game';
import { droppingsOf, isRushing, LONG_AGO, secondsSince, State } from '../rules/state';
import { columnX, GROUND_Y, RELEASE_Y } from '../rules/tuning';
import { BODY, LAPTOP, MESS, TYPING_PAW } from './drawings';

const SEAT = { y: 490, size: 78 };
/** Quick enough that the picture never lags the rules by more than a few frames. */
const HOP_RATE = 34;
/** Slow enough that the lane cannot flash, however fast the cat hops. */
const ALARM_RATE = 6;
/** How long before a dropping arrives each of these begins. */
export const SECONDS_TO = { notice: 1.6, warn: 1.1, panic: 0.7 };
const FOCUS_SECONDS = 0.5;

export abstract class View extends State {
  readonly cat = {
    ...createCatActor(this.world, 'mochi', 'calm'),
    ...SEAT,
    x: columnX(this.column),
  };
  presses = 0;
  pressedAt = LONG_AGO;
  chapterAt = LONG_AGO;
  /** From 0 to 1: how red the cat's lane is. */
  alarm = 0;
}

function secondsToHit(view: View): number {
  const overhead = droppingsOf(view).filter(
    (it) => it.column === view.column && it.passesAt >= view.now,
  );
  return Math.min(...overhead.map(({ arrivesAt }) => -secondsSince(view, arrivesAt)));
}

export function animateTypist(view: View): void {
  const { world, cat } = view;
  const seat = columnX(view.column);
  const nod = world.calm ? 0 : Math.exp(-secondsSince(view, view.pressedAt) * 14);
  const left = secondsToHit(view);
  view.alarm = approach(view.alarm, Number(left <= SECONDS_TO.warn), ALARM_RATE, STEP_SECONDS);
  cat.x = approach(cat.x, seat, HOP_RATE, STEP_SECONDS);
  cat.y = SEAT.y + nod * 3;
  cat.angle = (seat - cat.x) * 0.008 + nod * (view.presses % 2 ? 0.07 : -0.07);
  cat.presence = approach(cat.presence, isRushing(view) ? 1 : 0.2, 8, STEP_SECONDS);
  cat.mood = moodFor(view, left);
  animateCat(world, cat, { x: cat.x, y: left <= SECONDS_TO.notice ? RELEASE_Y : GROUND_Y });
}

function moodFor(view: View, secondsLeft: number): Mood {
  if (view.end) return view.end.how === 'handedIn' ? 'joy' : 'crying';
  if (secondsLeft <= SECONDS_TO.panic) return 'shocked';
  return secondsSince(view, view.pressedAt) < FOCUS_SECONDS ? 'grumpy' : 'calm';
}

export function paintTypist(view: View, list: DrawList): void {
  const { world, cat, presses, end } = view;
  const strike = Math.exp(-secondsSince(view, view.pressedAt) * 9);
  paintSprite(list, BODY, cat.x + 3, GROUND_Y - 22, Layer.pieces);
  paintCat(world, cat);
  const laptop = paintSprite(list, LAPTOP, cat.x, GROUND_Y - 12, Layer.pieces);
  laptop.angle = world.calm ? 0 : strike * (presses % 2 ? 0.04 : -0.04);
  for (const paw of [0, 1]) {
    const y = GROUND_Y - 15 - paw * 4 + strike * (paw === presses % 2 ? 11 : -9);
    paintSprite(list, TYPING_PAW, cat.x + 12 + paw * 16, y, Layer.pieces, 0.86);
  }
  if (end?.how === 'hit') paintSprite(list, MESS, cat.x, cat.y - 24, Layer.pieces, 0.75);
}
