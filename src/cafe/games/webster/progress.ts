import { approach, clamp, lerp } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import { showMilestone, showRecord } from './effects';
import type { Webster } from './state';
import { CAMERA, COURSE, UNITS_PER_METRE } from './tuning';

/** The faster the spider goes, the more of the way ahead is shown. */
export function CameraSystem(state: Webster): void {
  const { spider, world } = state;
  const pace = clamp(spider.velocity.x / CAMERA.racingSpeed, 0, 1);
  const wanted = lerp(CAMERA.restingX, CAMERA.racingX, pace);
  state.framing = approach(state.framing, wanted, CAMERA.rate, STEP_SECONDS);
  world.camera.scroll.x = spider.x - state.framing;
}

export function DistanceSystem(state: Webster): void {
  const { best, metres: before } = state;
  const metres = Math.floor(state.spider.x / UNITS_PER_METRE);
  if (metres <= before) return;
  state.metres = metres;
  if (best > 0 && before <= best && metres > best) showRecord(state);
  else if (metres % COURSE.milestoneMetres === 0) showMilestone(state);
}
