import { patch } from '../core/store';
import type { Move } from '../rules/move';
import { showDrop, showLanding, showOutcome, showTopple } from './effects';
import { landFlights, launchFlights } from './flights';
import { type Cascade, type Playback, report } from './playback';
import type { Stage } from './stage';
import { isFastWave, SWELL_SHARE, waveSeconds } from './wave-timing';

/** `speed` is a multiple of the normal one. */
export function startCascade(
  stage: Stage,
  playback: Playback,
  move: Move,
  speed: number,
  onShown: () => void,
): void {
  showDrop(stage, playback, move);
  const seconds = waveSeconds(move.waves.length).map((normal) => normal / speed);
  playback.cascade = { move, seconds, onShown, wave: 0, progress: 0, burst: false, unreported: 0 };
  playback.board = move.dropped;
  playback.lastCell = move.cell;
  if (move.waves.length === 0 || speed === Infinity) skipCascade(stage, playback);
  else report(playback, 0);
}

/** One topple is still heard for all that were not seen. */
export function skipCascade(stage: Stage, playback: Playback): void {
  const { cascade } = playback;
  if (!cascade) return;
  const { waves } = cascade.move;
  if (waves.length > 0) stage.cues.push({ name: 'topple', step: waves.length - 1 });
  landFlights(stage, playback);
  finish(stage, playback, cascade);
}

/** Goes by the clock, so a slow frame passes several waves and a chain always takes as long. */
export function CascadeSystem(stage: Stage): void {
  const { playback } = stage;
  let secondsLeft = stage.delta;
  while (playback?.cascade) {
    const { cascade } = playback;
    const seconds = cascade.seconds[cascade.wave];
    const milestone = cascade.burst ? 1 : SWELL_SHARE;
    const needed = (milestone - cascade.progress) * seconds;
    stage.moving = true;
    if (needed > secondsLeft) {
      cascade.progress += secondsLeft / seconds;
      return;
    }
    secondsLeft -= needed;
    if (cascade.burst) land(stage, playback, cascade);
    else topple(stage, playback, cascade, stage.delta - secondsLeft);
  }
}

/** `delay` is how far into the present frame the cells burst. */
function topple(stage: Stage, playback: Playback, cascade: Cascade, delay: number): void {
  cascade.burst = true;
  cascade.progress = SWELL_SHARE;
  launchFlights(stage, playback, cascade, delay);
  showTopple(stage, playback, cascade);
  if (!isFastWave(cascade.seconds[cascade.wave])) patch(playback.view, { chain: cascade.wave + 1 });
}

function land(stage: Stage, playback: Playback, cascade: Cascade): void {
  const { move } = cascade;
  showLanding(stage, playback, cascade);
  landFlights(stage, playback);
  playback.board = move.waves[cascade.wave];
  // Nobody can read scores that change at every fast wave, and each change costs a page layout.
  cascade.unreported += cascade.seconds[cascade.wave];
  if (!isFastWave(cascade.unreported)) {
    cascade.unreported = 0;
    report(playback, cascade.wave + 1);
  }
  cascade.wave++;
  cascade.progress = 0;
  cascade.burst = false;
  if (cascade.wave === move.waves.length) finish(stage, playback, cascade);
}

function finish(stage: Stage, playback: Playback, { move, onShown }: Cascade): void {
  showOutcome(stage, playback, move);
  playback.cascade = null;
  onShown();
}
