import type { Input } from '../../../core/arcade-input';
import { approach, clamp } from '../../../core/geometry';
import type { World } from '../../../engine/world';
import { type Caption, STEP_SECONDS } from '../../game';
import { AFTERLIFE, VOICES } from './afterlife-words';
import { isPressed } from './hero';
import type { Deed, Line, Stop, Walk } from './itinerary';
import { BUTTON, DEAD_ZONE, LEAST_LINE_SECONDS, WALK } from './tuning';

const WAKING: Caption = { text: AFTERLIFE.waking };
const WAITING: Caption = { text: AFTERLIFE.waiting };
const REMINDER_SECONDS = 5;
const PATH_HALF_WIDTH = 22;
const PACE_RATE = 5;
const JOINING_SECONDS = 2.5;
/** How long each takes to go through the door, and how long after the one before. */
const LEAVING = { seconds: 2.2, apart: 0.7 };

export function isOver(walk: Walk): boolean {
  return walk.stop === walk.stops.length;
}

export function lineOf(walk: Walk): Line | undefined {
  return walk.line === null ? undefined : walk.stops[walk.stop].lines[walk.line];
}

export function captionOf(walk: Walk): Caption | undefined {
  if (walk.line !== null || isOver(walk)) return lineOf(walk);
  if (walk.cat.y < WALK.firstStop / 2) return WAKING;
  return walk.waited > REMINDER_SECONDS ? WAITING : undefined;
}

export function canGoOn(walk: Walk): boolean {
  return walk.line !== null && walk.waited >= LEAST_LINE_SECONDS;
}

/** 0 until it is done. */
export function secondsSince(walk: Walk, deed: Deed): number {
  return walk.clock - (walk.deeds[deed] ?? walk.clock);
}

export function comesAlong({ what, kind }: Stop): boolean {
  return what === 'spirit' && kind !== undefined && !VOICES[kind].stays;
}

function say(walk: Walk, line: number): void {
  const { lines } = walk.stops[walk.stop];
  walk.waited = 0;
  walk.line = line < lines.length ? line : null;
  if (walk.line === null) walk.stop++;
  const deed = lineOf(walk)?.deed;
  if (deed) walk.deeds[deed] = walk.clock;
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
  let leaving = secondsSince(walk, 'go through');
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
