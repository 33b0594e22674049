import type { Input } from '../../../../core/arcade-input';
import { approach, clamp, type Point } from '../../../../core/geometry';
import type { World } from '../../../../engine/world';
import { STEP_SECONDS } from '../../../game';
import {
  BUTTON,
  DEAD_ZONE,
  isPressed,
  type Kind,
  KINDS,
  LEAST_LINE_SECONDS,
  NATURES,
  WALK,
} from './tuning';

const GREETINGS = {
  mercy: ['welcome', 'gold', 'nobody', 'nobodyAtAll'],
  door: ['welcome', 'gold', 'company', 'advice'],
} as const;
const AT_THE_DOOR = {
  mercy: ['mercy1', 'mercy2', 'mercy3', 'doorOpens', 'inDoorway'],
  alone: ['justOne'],
  holding: ['swordStays', 'swordDown', 'doorSwings', 'doorHeld'],
  going: ['through'],
  someStay: ['stillThere', 'stillHolding'],
  allGone: ['letGo', 'longer'],
} as const;

/** A moment of the story, which the view puts into words. */
export type Beat =
  | (typeof GREETINGS)[keyof typeof GREETINGS][number]
  | (typeof AT_THE_DOOR)[keyof typeof AT_THE_DOOR][number];
/** One of a creature's own lines, said in person or left with its gift. */
export interface Utterance {
  readonly kind: Kind;
  readonly index: number;
  readonly isGift?: boolean;
}
type Line = Beat | Utterance;

/** On the path, `x` is to the right of its middle and `y` is the distance along it. */
export interface Stop extends Point {
  readonly what: 'heron' | 'spirit' | 'gift' | 'door';
  readonly kind?: Kind;
  readonly lines: readonly Line[];
  /** How far along the path the cat halts for it. */
  readonly halt: number;
  /** From 0 to 1: how far it has fallen in beside the cat, and how far gone through the door. */
  joined: number;
  gone: number;
}

export interface Walk {
  readonly stops: readonly Stop[];
  readonly cat: Point;
  /** When, on the clock, each beat came. */
  readonly said: Partial<Record<Beat, number>>;
  /** The stop that comes next, and the line being said there; null while walking. */
  stop: number;
  line: number | null;
  pace: number;
  clock: number;
  /** Seconds for which this line has been shown, or the cat has stood still. */
  waited: number;
}

type Meeting = Pick<Stop, 'what' | 'kind' | 'lines'>;

const PATH_HALF_WIDTH = 22;
const PACE_RATE = 5;
const JOINING_SECONDS = 2.5;
/** How long each takes to go through the door, and how long after the one before. */
const LEAVING = { seconds: 2.2, apart: 0.7 };
const ASIDE = 62;
/** The eggshell comes last, as the ending grows from it. */
const GIFT_ORDER: readonly Kind[] = [...KINDS.filter((kind) => kind !== 'serpent'), 'serpent'];

function spirit(kind: Kind, company: number): Meeting {
  const share = clamp(Math.floor(WALK.lines / company), WALK.fewestLines, WALK.mostLines);
  // In a crowd some lines are left out, from the last but one backwards.
  const indices = [...Array(share - 1).keys(), WALK.mostLines - 1];
  return { what: 'spirit', kind, lines: indices.map((index) => ({ kind, index })) };
}

function gift(kind: Kind): Meeting {
  const indices = kind === 'serpent' ? [0, 1, 2] : [0, 1];
  return { what: 'gift', kind, lines: indices.map((index) => ({ kind, index, isGift: true })) };
}

function holdingTheDoor(killed: readonly Kind[]): Line[] {
  const staying = killed.filter((kind) => NATURES[kind].stays).length;
  return [
    ...(killed.length === 1 ? AT_THE_DOOR.alone : []),
    ...AT_THE_DOOR.holding,
    ...(staying < killed.length ? AT_THE_DOOR.going : []),
    ...(staying > 0 ? AT_THE_DOOR.someStay : AT_THE_DOOR.allGone),
  ];
}

/** Only those whom the cat has `met` leave anything for it. */
export function planWalk(killed: readonly Kind[], met: readonly Kind[] = KINDS): Walk {
  const mercy = killed.length === 0;
  const givers = GIFT_ORDER.filter((kind) => met.includes(kind));
  const meetings: Meeting[] = [
    { what: 'heron', lines: mercy ? GREETINGS.mercy : GREETINGS.door },
    ...(mercy ? givers.map(gift) : killed.map((kind) => spirit(kind, killed.length))),
    { what: 'door', lines: mercy ? AT_THE_DOOR.mercy : holdingTheDoor(killed) },
  ];
  const stops = meetings.map((meeting, index) => {
    const halt = WALK.firstStop + (index * WALK.length) / (meetings.length - 1);
    const x = meeting.what === 'door' ? 0 : ASIDE * (index % 2 ? -1 : 1);
    return { ...meeting, halt, x, y: halt + WALK.talkingGap, joined: 0, gone: 0 };
  });
  const cat = { x: 0, y: 0 };
  return { stops, cat, said: {}, stop: 0, line: null, pace: 0, clock: 0, waited: 0 };
}

export function isOver(walk: Walk): boolean {
  return walk.stop === walk.stops.length;
}

export function canGoOn(walk: Walk): boolean {
  return walk.line !== null && walk.waited >= LEAST_LINE_SECONDS;
}

/** 0 until it is said. */
export function secondsSince(walk: Walk, beat: Beat): number {
  return walk.clock - (walk.said[beat] ?? walk.clock);
}

export function comesAlong({ what, kind }: Stop): boolean {
  return what === 'spirit' && kind !== undefined && !NATURES[kind].stays;
}

function say(walk: Walk, line: number): void {
  const { lines } = walk.stops[walk.stop];
  walk.waited = 0;
  walk.line = line < lines.length ? line : null;
  if (walk.line === null) walk.stop++;
  const said = lines.at(line);
  if (typeof said === 'string') walk.said[said] = walk.clock;
}

function stroll(world: World, walk: Walk, input: Input): void {
  const { stick, held } = input;
  const { cat } = walk;
  const { halt, what } = walk.stops[walk.stop];
  // The button says "go on", so holding it walks too.
  const urged = stick.y < -DEAD_ZONE || held.includes(BUTTON.id) || held.includes(BUTTON.code);
  const walking = urged && walk.clock > WALK.dawnSeconds / 2;
  walk.pace = approach(walk.pace, Number(walking), PACE_RATE, STEP_SECONDS);
  if (walking) walk.waited = 0;
  const stride = WALK.speed * STEP_SECONDS;
  cat.x = clamp(cat.x + (stick.x * stride) / 2, -PATH_HALF_WIDTH, PATH_HALF_WIDTH);
  cat.y = Math.min(halt, cat.y + walk.pace * stride);
  if (cat.y < halt) return;
  walk.pace = 0;
  world.cues.push({ name: what === 'gift' ? 'pickup' : 'drop' });
  say(walk, 0);
}

function moveCompany(walk: Walk): void {
  let leaving = secondsSince(walk, 'through');
  for (const stop of walk.stops) {
    if (stop === walk.stops[walk.stop]) break;
    if (!comesAlong(stop)) continue;
    stop.joined = Math.min(1, stop.joined + STEP_SECONDS / JOINING_SECONDS);
    stop.gone = clamp(leaving / LEAVING.seconds, 0, 1);
    leaving -= LEAVING.apart;
  }
}

export function stepAfterlife(world: World, walk: Walk, input: Input): void {
  walk.clock += STEP_SECONDS;
  walk.waited += STEP_SECONDS;

  moveCompany(walk);
  if (isOver(walk)) return;
  if (walk.line === null) return stroll(world, walk, input);
  walk.cat.x = approach(walk.cat.x, -walk.stops[walk.stop].x / 4, 1.5, STEP_SECONDS);
  if (canGoOn(walk) && (isPressed(input) || input.taps.length > 0)) say(walk, walk.line + 1);
}
