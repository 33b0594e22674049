import { addEntity, removeEntity } from 'bitecs';
import { clamp, lerp } from '../../../../core/geometry';
import { between } from '../../../../core/random';
import { entitiesWith, liveEntities } from '../../../../engine/entities';
import { attach } from '../../../../engine/world';
import type { Wall } from './physics';
import type { Anchor, Webster } from './state';
import { CEILING, COURSE, FLIES, FLOOR, UNITS_PER_METRE, WALL, WEB } from './tuning';

/** Until the course is this far from its first figures to its last, a wall only stands or hangs. */
const WINDOWS_FROM = 0.3;
const STANDING_SHARE = 0.6;
const ROW_DEPTH = { least: 110, most: 170 };
const ROW_SAG = 10;
const FIREFLY_HEIGHT = { least: 150, most: 380 };

export function spawn<Thing>({ world }: Webster, component: Thing[], thing: Thing): void {
  attach(world, addEntity(world), component, thing);
}

/** Lays the course ahead of the spider and clears it away behind. */
export function CourseSystem(state: Webster): void {
  const { world, spider } = state;
  while (state.lastAnchor.x < spider.x + COURSE.ahead) {
    extend(state);
    for (const component of [state.Anchor, state.Wall, state.Fly])
      for (const entity of entitiesWith(world, component))
        if (component[entity].x < spider.x - COURSE.behind) removeEntity(world, entity);
  }
}

/** The first of its kind beyond `x`. */
export function firstBeyond<Thing extends { x: number }>(
  { world }: Webster,
  component: Thing[],
  x: number,
): Thing | undefined {
  let first: Thing | undefined;
  for (const entity of liveEntities(world, component)) {
    const thing = component[entity];
    if (thing.x > x && thing.x < (first?.x ?? Infinity)) first = thing;
  }
  return first;
}

export function nextAnchor(state: Webster, x: number, speed: number): Anchor {
  const lead = clamp(WEB.lead + speed * WEB.leadSeconds, WEB.lead, WEB.mostLead);
  return firstBeyond(state, state.Anchor, x + lead) ?? state.lastAnchor;
}

/** Walls are at least two gaps apart, so only one can ever be near. */
export function wallNear(state: Webster, x: number): Wall | undefined {
  return firstBeyond(state, state.Wall, x - COURSE.leastGap);
}

function extend(state: Webster): void {
  const { random, challenge, lastAnchor: last } = state;
  const severity = last.x / (last.x + challenge.halfwayMetres * UNITS_PER_METRE);
  const mayBeWalled = last.clear && last.x > WALL.firstAt;
  const walled = mayBeWalled && random() < lerp(...challenge.wallChance, severity);
  const gap = between(random, COURSE.leastGap, COURSE.mostGap) + (walled ? COURSE.wallRoom : 0);
  const y = between(random, COURSE.highestAnchor, COURSE.lowestAnchor);
  const anchor = { x: last.x + gap, y, clear: !walled };
  spawn(state, state.Anchor, anchor);
  state.lastAnchor = anchor;

  const midway = last.x + gap / 2;
  if (walled) addWall(state, midway, severity);
  else if (random() < FLIES.fireflyChance) addFirefly(state, midway);
  if (random() < lerp(...challenge.flyChance, severity)) addFlies(state, anchor);
}

function addWall(state: Webster, x: number, severity: number): void {
  const { random, challenge } = state;
  const half = lerp(...challenge.opening, severity) / 2;
  const middle = between(random, Math.max(WALL.highest, WALL.highestSill - half), WALL.lowest);
  const stands = random() < STANDING_SHARE;
  const both = severity > WINDOWS_FROM && random() < severity;
  const top = both || !stands ? middle - half : CEILING - WALL.width;
  const bottom = both || stands ? middle + half : FLOOR + WALL.width;
  spawn(state, state.Wall, { x, top, bottom });
}

function addFirefly(state: Webster, x: number): void {
  const y = between(state.random, FIREFLY_HEIGHT.least, FIREFLY_HEIGHT.most);
  spawn(state, state.Fly, { x, y, firefly: true });
}

/** In a curve under the anchor, where a swing may go. */
function addFlies(state: Webster, anchor: Anchor): void {
  const y = anchor.y + between(state.random, ROW_DEPTH.least, ROW_DEPTH.most);
  for (let index = 0; index < FLIES.inRow; index++) {
    const aside = index - (FLIES.inRow - 1) / 2;
    const at = { x: anchor.x + aside * FLIES.spacing, y: y - aside ** 2 * ROW_SAG };
    spawn(state, state.Fly, { ...at, firefly: false });
  }
}
