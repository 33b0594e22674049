import { approach, distance } from '../../../../core/geometry';
import { STEP_SECONDS } from '../../../game';
import { firstBeyond } from './course';
import { netEndOf, type Webster } from './state';
import { COURSE, FLOOR, PAW, PERCH, RESCUE_SECONDS, SILK } from './tuning';

const HAUL_RATE = 6;
const PAW_AIM_RATE = 5;

export function checkFalls(state: Webster): void {
  const { spider, paw } = state;
  movePaw(state);
  if (spider.phase === 'rescued') haulUp(state);
  if (spider.phase === 'rescued' || spider.phase === 'caught') return;
  if (spider.y > FLOOR) fall(state, false);
  else if (isPawOut(state) && distance(spider, paw) < PAW.radius) fall(state, true);
}

export function isPawOut({ spider, headway }: Webster): boolean {
  return headway.seconds > (spider.phase === 'perched' ? PAW.perchPatience : PAW.patience);
}

function movePaw(state: Webster): void {
  const { spider, paw, headway } = state;
  const wasOut = isPawOut(state);
  headway.seconds += STEP_SECONDS;
  const safe = spider.phase === 'rescued' || spider.phase === 'caught';
  if (safe || spider.x > headway.x + PAW.headway) {
    headway.x = spider.x;
    headway.seconds = 0;
  }
  const out = isPawOut(state);
  if (out && !wasOut) state.show.pawWarning(state);
  paw.x = approach(paw.x, spider.x, PAW_AIM_RATE, STEP_SECONDS);
  paw.y = out
    ? Math.max(spider.y, paw.y - PAW.rise * STEP_SECONDS)
    : Math.min(PAW.rest, paw.y + PAW.sink * STEP_SECONDS);
}

function fall(state: Webster, swatted: boolean): void {
  const { spider } = state;
  const netted = !swatted && spider.x < netEndOf(state);
  if (netted) state.netCatches--;
  else state.lives--;
  state.swatted = swatted;
  state.streak = 0;
  spider.phase = state.lives > 0 ? 'rescued' : 'caught';
  spider.web = null;
  spider.age = spider.daze = spider.velocity.x = spider.velocity.y = 0;
  state.show.fall(state, netted);
  if (state.lives > 0) placePerch(state);
}

/** Always behind the spider, so that a fall gains no distance. */
function placePerch(state: Webster): void {
  const { spider, perch } = state;
  let anchor = firstBeyond(state, state.Anchor, spider.x - 2 * COURSE.mostGap);
  for (; anchor && anchor.x + PERCH.x <= spider.x;) {
    if (anchor.clear) Object.assign(perch, { x: anchor.x + PERCH.x, y: anchor.y + PERCH.y });
    anchor = firstBeyond(state, state.Anchor, anchor.x);
  }
}

/** Up the safety line to the perch, where a rest brings back some silk. */
function haulUp({ spider, perch }: Webster): void {
  const rate = spider.age < RESCUE_SECONDS ? HAUL_RATE * spider.age * 2 : Infinity;
  spider.x = approach(spider.x, perch.x, rate, STEP_SECONDS);
  spider.y = approach(spider.y, perch.y, rate, STEP_SECONDS);
  if (spider.age < RESCUE_SECONDS) return;
  spider.phase = 'perched';
  spider.silk = Math.max(spider.silk, SILK.full * SILK.rescueShare);
}
