import type { Input } from '../../../core/arcade-input';
import { approach, clamp, lerp } from '../../../core/geometry';
import { bounceOff, impactOn, sendOff } from '../../../engine/ball';
import { STEP_SECONDS } from '../../game';
import { moveAim } from '../../steering';
import { showCatch, showCloseOne } from './effects';
import { ballSpeedOf, type Climb, paddleWidthOf } from './state';
import { PADDLE, POINTS, STEERING } from './tuning';

export function steerPaddle(state: Climb, input: Input): void {
  const { paddle } = state;
  const stride = PADDLE.topSpeed * STEP_SECONDS;
  moveAim(paddle.aim, input, STEERING);
  paddle.x += clamp(paddle.aim.x - paddle.x, -stride, stride);
  paddle.width = approach(paddle.width, paddleWidthOf(state), PADDLE.growthRate, STEP_SECONDS);
}

/** The slant at which the paddle would send the ball from where it is now. */
export function slantOf({ ball, paddle }: Climb): number {
  const impact = impactOn(ball, paddle);
  return (impact < 0 ? -1 : 1) * lerp(PADDLE.leastSlant, PADDLE.mostSlant, Math.abs(impact));
}

export function sendUp(state: Climb): void {
  sendOff(state.ball, -1, slantOf(state), ballSpeedOf(state));
  showCatch(state);
  state.chain = 0;
  state.dryFlights++;
}

/** Any touch but one from below is a catch, even by a tip that is swept in at the last moment. */
export function meetPaddle(state: Climb): void {
  const { ball, paddle } = state;
  const reach = ball.radius + paddle.radius;
  const pastEnd = Math.max(0, Math.abs(ball.x - paddle.x) - paddle.width / 2);
  if (Math.hypot(pastEnd, ball.y - paddle.y) >= reach) return;
  if (ball.y > paddle.y + paddle.radius) return void bounceOff(ball, paddle);

  ball.y = paddle.y - Math.sqrt(reach ** 2 - pastEnd ** 2);
  if (ball.velocity.y < 0) return;
  sendUp(state);
  if (Math.abs(impactOn(ball, paddle)) < PADDLE.closeImpact) return;
  state.score += POINTS.closeOne;
  showCloseOne(state);
}
