import type { Input } from '../../../core/arcade-input';
import { approach, clamp, lerp } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import { moveAim } from '../../steering';
import type { Paddle, Pong } from './state';
import { FISH, FRAYING, HITS_TO_TOP_SPEED, PADDLE, ROOF } from './tuning';

export function steerPaddle(play: Pong, paddle: Paddle, input: Input): void {
  if (play.phase === 'rally') paddle.fed = Math.max(0, paddle.fed - STEP_SECONDS);
  const width = frayedWidthOf(play) + (paddle.fed > 0 ? FISH.extraWidth : 0);
  paddle.width = approach(paddle.width, width, PADDLE.growthRate, STEP_SECONDS);

  paddle.pushed = input.stick.x === 0 ? 0 : paddle.pushed + STEP_SECONDS;
  const ramp = Math.min(1, paddle.pushed / PADDLE.keyRampSeconds);
  moveAim(paddle.aim, input, {
    keySpeed: PADDLE.keySpeed * lerp(PADDLE.firstKeyShare, 1, ramp),
    margin: ROOF.left + reachOf(paddle),
    dragGain: PADDLE.dragGain,
  });
  const most = PADDLE.topSpeed * STEP_SECONDS;
  paddle.x += clamp(paddle.aim.x - paddle.x, -most, most);
}

/** From its middle to a tip. */
export function reachOf({ width, radius }: Paddle): number {
  return width / 2 + radius;
}

function frayedWidthOf({ pace, rally }: Pong): number {
  const frayed = Math.max(0, rally - HITS_TO_TOP_SPEED) * FRAYING.perHit;
  return Math.max(FRAYING.leastWidth, pace.paddleWidth - frayed);
}
