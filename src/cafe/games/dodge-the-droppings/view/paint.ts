import { CAT_COLORS, GOLD } from '../../../../art/palette';
import { type Color, mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { clamp, lerp } from '../../../../core/geometry';
import { paintSprite, tint } from '../../../../engine/brush';
import { circleOf, liveEntities } from '../../../../engine/entities';
import { paintLabel } from '../../../../engine/labels';
import { paintBanner } from '../../../banner';
import { FIELD } from '../../../game';
import { chaptersDone, isRushing, secondsSince, shareTyped, type State } from '../rules/state';
import { CHAPTERS, COLUMNS, columnX, GROUND_Y, RELEASE_Y, STRAIN_SECONDS } from '../rules/tuning';
import { WORDS } from '../words';
import { paintBackdrop, PERCH_Y } from './backdrop';
import { COLORS, drawBird, PLUMAGE, type Pose } from './bird-drawings';
import { DROPPING, LANDING_SPOT } from './drawings';
import { paintTypist, SECONDS_TO, type View } from './typist';

const MIDDLE = FIELD.width / 2;
const BANNER = { x: MIDDLE, y: 170, height: 26, seconds: 1.45 };
const BAR = { y: 582, width: 300, height: 12 };
/** The speed at which a dropping would be drawn twice as long, so that fast ones look fast. */
const STRETCH_SPEED = 900;
const BIRD_SIZE = 58;
/** From a bird's middle to its feet, as a share of its height. */
const FEET = 0.39;
const GLEE_SECONDS = 0.45;
const ESCAPE_ACCELERATION = 260;

const BIRD = createLook({ shape: 'sprite' });
const LANE = createLook({ shape: 'fade', layer: Layer.floor, additive: 1 });
const TRAIL = createLook({ ...LANE, color: COLORS.stain, alpha: 0.55 });
const TARGET = createLook({ layer: Layer.floor, drawing: LANDING_SPOT });
const TRACK = createLook({ corner: 1e4, color: COLORS.ink });
const RIM = createLook({ corner: 1e4, fill: 0, stroke: 1.2, halo: 2 });
const INK = createLook({ corner: 1e4 });

const FLOCK = PLUMAGE.map((color, crest) => ({
  scheming: drawBird(color, crest, 'scheming'),
  straining: drawBird(color, crest, 'straining'),
  gleeful: drawBird(color, crest, 'gleeful'),
}));

export function paint(view: View, list: DrawList): void {
  paintBackdrop(view, list);
  paintLanes(view, list);
  paintDroppings(view, list);
  paintBirds(view, list);
  paintTypist(view, list);
  paintBar(view, list);
  paintNews(view);
}

function paintLanes({ cat, alarm }: View, list: DrawList): void {
  const lane = list.add(LANE, cat.x, (PERCH_Y + GROUND_Y) / 2, 48, GROUND_Y - PERCH_Y);
  tint(lane, mixColors(CAT_COLORS.mochi, COLORS.danger, alarm), lerp(0.14, 0.26, alarm));
  for (let column = 0; column < COLUMNS; column++)
    list.add(TARGET, columnX(column), GROUND_Y + 3, 48, 24).alpha = 0.16;
}

/** Each swells under its bird, and then has a trail and a spot where it will land. */
function paintDroppings(state: State, list: DrawList): void {
  for (const entity of liveEntities(state.world, state.Dropping)) {
    const { speed, releasedAt, arrivesAt } = state.Dropping[entity];
    const { x, y } = circleOf(state.world, entity);
    const age = secondsSince(state, releasedAt);
    const scale = age < 0 ? 0.6 * (1 + age / STRAIN_SECONDS) : 0.96;
    const dropping = paintSprite(list, DROPPING, x, y, Layer.veil, scale);
    if (age < 0) continue;
    dropping.height *= 1 + speed / STRETCH_SPEED;
    const length = Math.min(y - RELEASE_Y, speed * 0.25);
    list.add(TRAIL, x, y - length / 2, 5, length);
    const near = clamp(1 + secondsSince(state, arrivesAt) / SECONDS_TO.warn, 0, 1);
    tint(list.add(TARGET, x, GROUND_Y + 3, 48 * near, 24 * near), COLORS.danger, near);
  }
}

function paintBirds(state: State, list: DrawList): void {
  const { time, calm } = state.world;
  for (let column = 0; column < COLUMNS; column++) {
    const age = secondsSince(state, state.releases[column]);
    const pose = poseAt(state, age);
    const strain = pose === 'straining' && !state.end ? 1 + age / STRAIN_SECONDS : 0;
    const spring = pose === 'gleeful' && !calm ? bounce(state, age, column) : 0;
    const height = BIRD_SIZE * (1 - strain * 0.2 + spring * 0.2);
    const width = BIRD_SIZE * (1 + strain * 0.24 - spring * 0.1);
    const x = columnX(column) + Math.sin(time * 70) * strain * 1.6;
    const y = PERCH_Y - height * FEET - spring * 6 - escapeHeight(state, column);
    const mark = list.add(BIRD, x, y, width, height);
    mark.drawing = FLOCK[column][pose];
    mark.angle = Math.sin(time * 2.2 + column * 1.9) * 0.07;
  }
}

function poseAt({ end }: State, sinceRelease: number): Pose {
  if (end) return end.how === 'handedIn' ? 'straining' : 'gleeful';
  if (sinceRelease < 0) return 'straining';
  return sinceRelease < GLEE_SECONDS ? 'gleeful' : 'scheming';
}

/** One leap of relief after a drop, and endless laughter after a loss. */
function bounce({ end, world }: State, sinceRelease: number, column: number): number {
  if (end) return Math.abs(Math.sin(world.time * 11 + column));
  return Math.sin((sinceRelease / GLEE_SECONDS) * Math.PI);
}

/** Beaten birds leave in a huff, one after another. */
function escapeHeight(state: State, column: number): number {
  if (state.end?.how !== 'handedIn' || state.world.calm) return 0;
  const flight = Math.max(0, secondsSince(state, state.end.at) - column * 0.08);
  return ESCAPE_ACCELERATION * flight ** 2;
}

/** The host's gauge again, down where the player's eyes are. */
function paintBar(state: State, list: DrawList): void {
  const left = MIDDLE - BAR.width / 2;
  const color = barColor(state);
  const filled = (BAR.width - 4) * shareTyped(state);
  list.add(TRACK, MIDDLE, BAR.y, BAR.width, BAR.height);
  list.add(INK, left + 2 + filled / 2, BAR.y, filled, BAR.height - 5).color = color;
  for (let chapter = 1; chapter < CHAPTERS; chapter++)
    list.add(TRACK, left + (BAR.width * chapter) / CHAPTERS, BAR.y, 2, BAR.height);
  list.add(RIM, MIDDLE, BAR.y, BAR.width, BAR.height).color = color;
  if (isRushing(state)) paintLabel(list, WORDS.rush, left + filled, BAR.y - 3, 24).color = GOLD;
}

export function barColor(state: State): Color {
  return isRushing(state) ? GOLD : CAT_COLORS.mochi;
}

function paintNews(view: View): void {
  const { end, world } = view;
  const age = secondsSince(view, end?.at ?? view.chapterAt);
  const left = end ? Infinity : BANNER.seconds - age;
  const how = end?.how ?? 'handedIn';
  const cheer = WORDS.chapters[chaptersDone(view) - 1];
  const words = { handedIn: cheer, hit: WORDS.splat, late: WORDS.late }[how];
  const color = how === 'handedIn' ? GOLD : COLORS.dropping;
  const height = BANNER.height * (end ? 1.6 : 1);
  // Under the droppings, which nothing may hide.
  paintBanner(world, [[words, height, color]], BANNER, { age, left, layer: Layer.effects });
}
