import { removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { distance } from '../../../../core/geometry';
import { liveEntities } from '../../../../engine/entities';
import { STEP_SECONDS } from '../../../game';
import { isHeld, isTapped } from '../../../one-button';
import { countDown } from '../../../timers';
import { CourseSystem, nextAnchor, wallNear } from './course';
import { checkFalls } from './falls';
import { attachWeb, type Body, moveBody, reelIn, type Wall } from './physics';
import { scoopOf, type Webster } from './state';
import { COURSE, FLIES, LEAP, SILK, SPIDER, UNITS_PER_METRE, WALL, WEB } from './tuning';

export function play(state: Webster, input: Input): void {
  const { spider } = state;
  spider.age += STEP_SECONDS;
  swing(state, input);
  if (spider.phase === 'swinging') {
    FlySystem(state);
    measureDistance(state);
  }
  checkFalls(state);
  CourseSystem(state);
  state.target = nextAnchor(state, spider.x, spider.velocity.x);
}

function swing(state: Webster, input: Input): void {
  const { spider, challenge } = state;
  const pressed = isTapped(input);
  const held = pressed || isHeld(input);
  // A thumb left down from before a fall must not throw the spider off its perch.
  const hasFallen = state.lives < challenge.lives || state.netCatches < challenge.netCatches;
  if (spider.phase === 'perched' && (pressed || (held && !hasFallen))) {
    spider.phase = 'swinging';
    state.headway.seconds = 0;
  }
  if (spider.phase !== 'swinging') return;

  countDown(spider, 'daze');
  // A quick lift and press may fall within one step, and still means the next anchor.
  if (spider.web && (pressed || !held)) letGo(state);
  if (held && !spider.web && spider.daze === 0) shoot(state);
  reelIn(spider);
  move(state);
}

/** Whether letting go now would be a fine leap. */
export function isRipe({ x, velocity, web }: Body): boolean {
  if (!web || x < web.x || velocity.x < LEAP.speed) return false;
  const slope = Math.atan2(-velocity.y, velocity.x);
  return slope > LEAP.least && slope < LEAP.most;
}

function shoot(state: Webster): void {
  const { spider, target } = state;
  if (distance(spider, target) > WEB.reach) return;
  attachWeb(spider, target);
  spider.age = 0;
  state.show.shot(state);
}

function letGo(state: Webster): void {
  const { spider } = state;
  const fine = isRipe(spider);
  spider.web = null;
  spider.age = 0;
  state.streak = fine ? state.streak + 1 : 0;
  if (!fine) return;
  state.leaps++;
  state.longestStreak = Math.max(state.longestStreak, state.streak);
  state.show.leap(state);
}

function move(state: Webster): void {
  const { spider } = state;
  const from = spider.x;
  const wall = wallNear(state, from);
  if (moveBody(spider, wall) > WALL.crashSpeed) crash(state);
  else if (wall && from < wall.x && spider.x >= wall.x) passThrough(state, wall);
}

function crash(state: Webster): void {
  const { spider } = state;
  spider.web = null;
  spider.daze = state.challenge.dazeSeconds;
  spider.silk = Math.max(0, spider.silk - SILK.full * SILK.spilledShare);
  state.streak = 0;
  state.show.crash(state);
}

function passThrough(state: Webster, { top, bottom }: Wall): void {
  const { y } = state.spider;
  if (Math.min(y - top, bottom - y) < SPIDER.radius + WALL.closeShave) state.show.closeShave(state);
}

/** Flies are the only source of silk during a swing. */
function FlySystem(state: Webster): void {
  const { world, spider } = state;
  for (const entity of liveEntities(world, state.Fly)) {
    const fly = state.Fly[entity];
    if (distance(spider, fly) > scoopOf(state)) continue;
    const share = fly.firefly ? FLIES.fireflyShare : FLIES.share;
    spider.silk = Math.min(SILK.full, spider.silk + SILK.full * share);
    state.flies++;
    state.show.meal(state, fly);
    removeEntity(world, entity);
    // The query is live, so any other fly waits for the next step.
    return;
  }
}

function measureDistance(state: Webster): void {
  const { best, metres: before } = state;
  const metres = Math.floor(state.spider.x / UNITS_PER_METRE);
  if (metres <= before) return;
  state.metres = metres;
  if (best > 0 && before <= best && metres > best) state.show.record(state);
  else if (metres % COURSE.milestoneMetres === 0) state.show.milestone(state);
}
