import { ease } from '../engine/ease';
import type { Stage } from './stage';
import { isFastWave } from './wave-timing';

const LONG_EXPOSURE_SECONDS = 0.45;
/** Enough to soften shaking edges, and little enough that each topple can still be followed. */
const SHORT_EXPOSURE_SECONDS = 0.11;
/** A shorter chain is over before it could count as flashing. */
const LEAST_WAVES = 3;
const NOTICEABLE_SHAKE = 0.1;

/** Merges fast waves into one sustained glow, where they would otherwise strobe. */
export function AfterglowSystem(stage: Stage): void {
  const share = stage.afterglow / LONG_EXPOSURE_SECONDS;
  stage.afterglow =
    ease(stage, share, wantedSeconds(stage) / LONG_EXPOSURE_SECONDS, 10) * LONG_EXPOSURE_SECONDS;
}

/** Whether cells and grains must keep still: with no afterglow, a long chain's pulses would strobe. */
export function holdsSteady({ calm, glows, playback }: Stage): boolean {
  return calm || (!glows && (playback?.cascade?.seconds.length ?? 0) >= LEAST_WAVES);
}

function wantedSeconds({ playback, afterglow, shake, glows }: Stage): number {
  if (!glows) return 0;
  const cascade = playback?.cascade;
  if (!cascade)
    return afterglow > 0 && shake.strength > NOTICEABLE_SHAKE ? SHORT_EXPOSURE_SECONDS : 0;
  if (cascade.seconds.length < LEAST_WAVES || cascade.wave === 0) return 0;
  return isFastWave(cascade.seconds[cascade.wave]) ? LONG_EXPOSURE_SECONDS : SHORT_EXPOSURE_SECONDS;
}
