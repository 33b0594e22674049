import { CAT_COLORS, GOLD } from '../../../art/palette';
import type { Color } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp, easeOut } from '../../../core/geometry';
import { paintCat } from '../../../engine/cat-actor';
import { paintLabel } from '../../../engine/labels';
import { FIELD, STEP_SECONDS } from '../../game';
import { paintBackdrop } from './backdrop';
import { paintBirds } from './birds';
import { COLORS } from './colors';
import { BODY, LANDING_SPOT, LAPTOP, MESS, TYPING_PAW } from './drawings';
import { chaptersDone } from './rules';
import {
  droppingsOf,
  isRushing,
  isThreatened,
  secondsSince,
  shareTyped,
  type State,
} from './state';
import { CHAPTERS, COLUMN_WIDTH, COLUMNS, columnX, GROUND_Y, PERCH_Y, RELEASE_Y } from './tuning';
import { WORDS } from './words';

const WARNING_SECONDS = 1.1;
const BANNER = { y: 170, height: 26, seconds: 1.2 };
const BAR = { y: 582, width: 300, height: 12 };

const SPRITE = createLook({ shape: 'sprite' });
const LANE = createLook({ shape: 'fade', layer: Layer.floor, additive: 1 });
const TRAIL = createLook({ ...LANE, color: COLORS.stain, alpha: 0.55 });
const TARGET = createLook({ layer: Layer.floor, drawing: LANDING_SPOT });
const TRACK = createLook({ corner: 1e4, color: COLORS.ink });
const RIM = createLook({ corner: 1e4, fill: 0, stroke: 1.2, halo: 2 });
const INK = createLook({ corner: 1e4 });

export function paint(state: State, list: DrawList): void {
  paintBackdrop(state, list);
  paintWarnings(state, list);
  paintBirds(state, list);
  paintTypist(state, list);
  paintBar(state, list);
  paintBanner(state, list);
}

/** The laptop's own lane, and for each falling dropping a trail and a spot where it will land. */
function paintWarnings(state: State, list: DrawList): void {
  const { cat, now } = state;
  const threatened = isThreatened(state, WARNING_SECONDS);
  const laneHeight = GROUND_Y - PERCH_Y;
  const lane = list.add(LANE, cat.x, PERCH_Y + laneHeight / 2, COLUMN_WIDTH - 8, laneHeight);
  lane.color = threatened ? COLORS.danger : CAT_COLORS[cat.cat];
  lane.alpha = threatened ? 0.26 : 0.14;

  for (let column = 0; column < COLUMNS; column++)
    list.add(TARGET, columnX(column), GROUND_Y + 3, 48, 24).alpha = 0.16;

  for (const { column, speed, releasedAt, arrivesAt } of droppingsOf(state)) {
    const fallen = secondsSince(state, releasedAt) * speed;
    if (fallen <= 0) continue;
    const length = Math.min(fallen, speed * 0.25);
    list.add(TRAIL, columnX(column), RELEASE_Y + fallen - length / 2, 5, length);
    const near = clamp(1 - ((arrivesAt - now) * STEP_SECONDS) / WARNING_SECONDS, 0, 1);
    const spot = list.add(TARGET, columnX(column), GROUND_Y + 3, 48 * near, 24 * near);
    Object.assign(spot, { color: COLORS.danger, alpha: near });
  }
}

function paintTypist(state: State, list: DrawList): void {
  const { world, cat } = state;
  const strike = Math.exp(-secondsSince(state, state.pressedAt) * 9);
  list.add(SPRITE, cat.x + 3, GROUND_Y - 22, BODY.width, BODY.height).drawing = BODY;
  paintCat(world, cat);

  const laptop = list.add(SPRITE, cat.x, GROUND_Y - 12, LAPTOP.width, LAPTOP.height);
  laptop.drawing = LAPTOP;
  laptop.angle = world.calm ? 0 : strike * (state.presses % 2 ? 0.04 : -0.04);

  for (const paw of [0, 1]) {
    const drop = paw === state.presses % 2 ? strike * 11 : -strike * 9;
    const y = GROUND_Y - 15 - paw * 4 + drop;
    list.add(SPRITE, cat.x + 12 + paw * 16, y, 19).drawing = TYPING_PAW;
  }
  if (state.end?.how === 'hit')
    list.add(SPRITE, cat.x, cat.y - 24, MESS.width * 0.8, MESS.height * 0.7).drawing = MESS;
}

/** The host's gauge again, down where the player's eyes are. */
function paintBar(state: State, list: DrawList): void {
  const middle = FIELD.width / 2;
  const left = middle - BAR.width / 2;
  const color = barColor(state);
  const filled = (BAR.width - 4) * shareTyped(state);
  list.add(TRACK, middle, BAR.y, BAR.width, BAR.height);
  list.add(INK, left + 2 + filled / 2, BAR.y, filled, BAR.height - 5).color = color;
  for (let chapter = 1; chapter < CHAPTERS; chapter++)
    list.add(TRACK, left + (BAR.width * chapter) / CHAPTERS, BAR.y, 2, BAR.height);
  list.add(RIM, middle, BAR.y, BAR.width, BAR.height).color = color;
  if (isRushing(state)) paintLabel(list, WORDS.rush, left + filled, BAR.y - 3, 24).color = GOLD;
}

export function barColor(state: State): Color {
  return isRushing(state) ? GOLD : CAT_COLORS[state.cat.cat];
}

function paintBanner(state: State, list: DrawList): void {
  const { end, world } = state;
  const age = secondsSince(state, end?.at ?? state.chapterAt);
  if (!end && age > BANNER.seconds) return;
  const cheer = WORDS.chapters[chaptersDone(state) - 1];
  const text = { handedIn: cheer, hit: WORDS.splat, late: WORDS.late }[end?.how ?? 'handedIn'];
  const lift = world.calm ? 0 : (1 - easeOut(Math.min(1, age * 4))) * BANNER.height;
  const height = BANNER.height * (end ? 1.6 : 1);
  const mark = paintLabel(list, text, FIELD.width / 2, BANNER.y + lift, height);
  mark.color = end && end.how !== 'handedIn' ? COLORS.dropping : GOLD;
  // Under the droppings, which nothing may hide.
  mark.layer = Layer.effects;
}
