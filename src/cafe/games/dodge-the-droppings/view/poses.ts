import { removeEntity } from 'bitecs';
import type { Mood } from '../../../art/cat';
import { approach, easeOut } from '../../../core/geometry';
import { animateCat } from '../../../engine/cat-actor';
import { entitiesWith } from '../../../engine/entities';
import { STEP_SECONDS } from '../../game';
import { SPLAT } from './drawings';
import { CAT_Y, isRushing, isThreatened, secondsSince, type State } from './state';
import { columnX, GROUND_Y, PERCH_Y } from './tuning';

const SPLAT_SECONDS = 4;
const SPLAT_SPREAD_SECONDS = 0.15;
const SPLAT_WIDTH = 46;
/** Quick enough that the picture never lags the rules by more than a few frames. */
const HOP_RATE = 34;
const PANIC_SECONDS = 0.7;
const NOTICE_SECONDS = 1.6;
const FOCUS_SECONDS = 0.5;

export function SplatSystem(state: State): void {
  const { world, Splat } = state;
  for (const entity of entitiesWith(world, Splat)) {
    const age = secondsSince(state, Splat[entity]);
    const look = world.Look[entity];
    look.width = SPLAT_WIDTH * easeOut(Math.min(1, age / SPLAT_SPREAD_SECONDS));
    look.height = (look.width * SPLAT.height) / SPLAT.width;
    look.alpha = 0.75 * (1 - age / SPLAT_SECONDS) ** 2;
    if (age >= SPLAT_SECONDS) removeEntity(world, entity);
  }
}

export function animateTypist(state: State): void {
  const { world, cat } = state;
  const seat = columnX(state.column);
  const nod = world.calm ? 0 : Math.exp(-secondsSince(state, state.pressedAt) * 14);
  cat.x = approach(cat.x, seat, HOP_RATE, STEP_SECONDS);
  cat.y = CAT_Y + nod * 3;
  cat.angle = (seat - cat.x) * 0.008 + nod * (state.presses % 2 ? 0.07 : -0.07);
  cat.presence = approach(cat.presence, isRushing(state) ? 1 : 0.2, 8, STEP_SECONDS);
  cat.mood = moodFor(state);
  animateCat(world, cat, { x: cat.x, y: isThreatened(state, NOTICE_SECONDS) ? PERCH_Y : GROUND_Y });
}

function moodFor(state: State): Mood {
  if (state.end) return state.end.how === 'handedIn' ? 'joy' : 'crying';
  if (isThreatened(state, PANIC_SECONDS)) return 'shocked';
  return secondsSince(state, state.pressedAt) < FOCUS_SECONDS ? 'grumpy' : 'calm';
}
