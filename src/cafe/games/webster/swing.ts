import type { Input } from '../../../core/arcade-input';
import { distance } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import { isHeld, isTapped } from '../../one-button';
import { wallNear } from './course';
import { showCloseShave, showCrash, showLeap, showShot } from './effects';
import { attachWeb, type Body, moveBody, reelIn, type Wall } from './physics';
import type { Webster } from './state';
import { LEAP, SILK, SPIDER, WALL, WEB } from './tuning';

export function SwingSystem(state: Webster, input: Input): void {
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

  spider.daze = Math.max(0, spider.daze - STEP_SECONDS);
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
  showShot(state);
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
  showLeap(state);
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
  showCrash(state);
}

function passThrough(state: Webster, { top, bottom }: Wall): void {
  const { y } = state.spider;
  if (Math.min(y - top, bottom - y) < SPIDER.radius + WALL.closeShave) showCloseShave(state);
}
