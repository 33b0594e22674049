import { clamp, lerp, type Point } from '../../../../core/geometry';
import { between, pick, shuffled } from '../../../../core/random';
import { attach, spawnMoving } from '../../../../engine/world';
import { FIELD } from '../../../game';
import type { Kind } from './kinds';
import type { Semester } from './state';
import { CAT, GROUND_Y, periodOf, SEMESTER_SECONDS, THING_SIZE, weekAt } from './tuning';

const START_Y = -THING_SIZE;
const LEFT = CAT.margin;
const RIGHT = FIELD.width - CAT.margin;

/** Each pair is for the first day of term and the last. */
const FALL_SPEED = [175, 320] as const;
const LECTURE_BEAT = [0.9, 0.6] as const;
const EXAM_BEAT = [1.6, 0.95] as const;
const HAZARD_CHANCE = [0.5, 1.5] as const;

const FIRST_WEEK = { deadline: 2, coffee: 3, germ: 4 } as const;
const LEAST_STRIDE = 0.45;
const OVERSHOOT = 60;
const COFFEE_CHANCE = 0.17;
/** Anything else keeps this far from the good thing beside it, so that there is always a way. */
const CLEARANCE = 84;
/** How far above its good thing a companion may fall. */
const MOST_LAG = 24;
const WALL = { gap: 78, spacing: 56, pause: 0.45, lastCall: 1.5 } as const;
const HOLIDAY = { beat: 0.36, swing: 125, turnRate: 1.5 } as const;

/** Dealt from a deck, so that neither bar is starved by luck. */
const DECK: readonly Kind[] = [
  ...Array.from({ length: 4 }, (): Kind[] => ['sleep', 'yarn', 'pizza']).flat(),
  'sleep',
  'book',
];

function byTerm(state: Semester, [first, last]: readonly [number, number]): number {
  return lerp(first, last, state.seconds / SEMESTER_SECONDS);
}

function fallSpeed(state: Semester): number {
  return byTerm(state, FALL_SPEED) * state.level.speed;
}

export function drop(state: Semester, kind: Kind, at: Point): void {
  const entity = spawnMoving(state.world, {}, at, { x: 0, y: fallSpeed(state) });
  attach(state.world, entity, state.Thing, { kind, droppedAt: state.seconds });
}

function dealGoodThing(state: Semester): Kind {
  if (state.deck.length === 0) state.deck = shuffled(state.random, DECK);
  return state.deck.pop() ?? 'sleep';
}

function wander({ rain, random, level }: Semester): void {
  const stride = between(random, LEAST_STRIDE, 1) * level.stride * pick(random, [-1, 1]);
  // Overshooting onto the edges keeps the middle from being a place to stand and wait.
  const fits = rain.x + stride >= LEFT - OVERSHOOT && rain.x + stride <= RIGHT + OVERSHOOT;
  rain.x = clamp(rain.x + (fits ? stride : -stride), LEFT, RIGHT);
}

/** The places to either side of the good thing, `spacing` apart from `gap` outwards. */
function placesBeside(x: number, gap: number, spacing: number): number[] {
  const places: number[] = [];
  for (let away = gap; away < FIELD.width; away += spacing) places.push(x - away, x + away);
  return places.filter((place) => place > 0 && place < FIELD.width);
}

function lectureCompanions(state: Semester): Kind[] {
  const { random, level } = state;
  const week = weekAt(state.seconds);
  const hazards: Kind[] = week >= FIRST_WEEK.germ ? ['deadline', 'germ'] : ['deadline'];
  const expected = week >= FIRST_WEEK.deadline ? byTerm(state, HAZARD_CHANCE) * level.hazards : 0;
  const kinds = Array.from({ length: Math.floor(expected + random()) }, () =>
    pick(random, hazards),
  );
  return week >= FIRST_WEEK.coffee && random() < COFFEE_CHANCE ? ['coffee', ...kinds] : kinds;
}

function dropLecture(state: Semester): number {
  const { rain, random } = state;
  wander(state);
  drop(state, dealGoodThing(state), { x: rain.x, y: START_Y });
  const inView = (x: number): boolean => x >= LEFT && x <= RIGHT;
  const places = shuffled(random, placesBeside(rain.x, CLEARANCE, THING_SIZE).filter(inView));
  lectureCompanions(state)
    .slice(0, places.length)
    .forEach((kind, index) =>
      drop(state, kind, { x: places[index], y: START_Y - random() * MOST_LAG }),
    );
  return byTerm(state, LECTURE_BEAT);
}

/** A wall of Fs with top marks in its gap, and something restoring close behind them. */
function dropExam(state: Semester): number {
  const { rain } = state;
  wander(state);
  // The wall hangs back, to leave time to reach its gap.
  const y = START_Y - WALL.pause * fallSpeed(state);
  drop(state, 'ace', { x: rain.x, y });
  drop(state, dealGoodThing(state), { x: rain.x, y: y - THING_SIZE * 1.1 });
  for (const x of placesBeside(rain.x, WALL.gap, WALL.spacing)) drop(state, 'fail', { x, y });
  return byTerm(state, EXAM_BEAT);
}

function dropHoliday(state: Semester): number {
  const { rain, seconds } = state;
  const ribbon = FIELD.width / 2 + Math.sin(seconds * HOLIDAY.turnRate) * HOLIDAY.swing;
  rain.x = lerp(rain.x, ribbon, 0.6);
  drop(state, dealGoodThing(state), { x: rain.x, y: START_Y });
  return HOLIDAY.beat;
}

/** Each drops one beat's things, and returns the seconds until the next. */
const PATTERNS = {
  lectures: dropLecture,
  midterms: dropExam,
  holiday: dropHoliday,
  finals: dropExam,
};

export function makeItRain(state: Semester): void {
  const { rain, seconds } = state;
  const landsAt = seconds + (GROUND_Y - START_Y) / fallSpeed(state);
  if (seconds < rain.nextAt || landsAt > SEMESTER_SECONDS) return;
  const period = periodOf(weekAt(seconds));
  // The last wall must be well down the field before the holiday is announced.
  if (period === 'midterms' && periodOf(weekAt(seconds + WALL.lastCall)) !== period) return;
  rain.nextAt = seconds + PATTERNS[period](state);
}
