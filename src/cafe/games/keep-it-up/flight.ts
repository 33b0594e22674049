import { clamp, distance, headingTo } from '../../../core/geometry';
import {
  type Ball,
  bounceBetween,
  bounceOff,
  fly,
  keepSteep,
  landingBetween,
  launch,
} from '../../../engine/ball';
import { FIELD, STEP_SECONDS } from '../../game';
import { showWallBounce } from './effects';
import { LEVELS } from './levels';
import { hitObstacle, obstaclesOf } from './obstacles';
import { meetPaddle } from './paddle';
import { ballSpeedOf, type Climb, type Obstacle } from './state';
import { BALL, HOMING, PADDLE } from './tuning';

export function flyBall(state: Climb): void {
  const { ball } = state;
  const quarry = quarryOf(state);
  if (quarry) turnTowards(state, quarry);
  fly(ball, STEP_SECONDS, () => {
    if (!goalReached(state)) meetObstacles(state);
    meetPaddle(state);
    if (bounceBetween(ball, 'x', 0, FIELD.width)) showWallBounce(state);
    if (bounceBetween(ball, 'y', 0, Infinity)) showWallBounce(state);
    keepSteep(ball, BALL.mostSlant);
  });
}

export function goalReached({ bumped, level }: Climb): boolean {
  return bumped >= LEVELS[level].goal;
}

/** What the ball is homing in on, if anything. The flight under way is counted as a dry one. */
export function quarryOf(state: Climb): Obstacle | null {
  const { ball, phase, dryFlights } = state;
  if (phase !== 'flying' || dryFlights <= HOMING.dryFlights || ball.velocity.y > 0) return null;
  let nearest: Obstacle | null = null;
  for (const entity of obstaclesOf(state)) {
    const obstacle = state.Obstacle[entity];
    if (obstacle.y > ball.y) continue;
    if (!nearest || distance(ball, obstacle) < distance(ball, nearest)) nearest = obstacle;
  }
  return nearest;
}

/** Where a falling ball will reach the paddle, by way of the walls, if it meets nothing else. */
export function landingOf(ball: Ball): number {
  const level = Math.max(ball.y, PADDLE.y - PADDLE.radius - ball.radius);
  return landingBetween(ball, level, 0, FIELD.width);
}

function turnTowards(state: Climb, quarry: Obstacle): void {
  const { ball } = state;
  const heading = headingOf(ball);
  const wanted = headingTo(ball, quarry);
  const most = HOMING.turnRate * STEP_SECONDS;
  launch(ball, heading + clamp(wanted - heading, -most, most), ballSpeedOf(state));
}

function meetObstacles(state: Climb): void {
  const { ball } = state;
  for (const entity of obstaclesOf(state)) {
    const obstacle = state.Obstacle[entity];
    const reach = ball.radius + obstacle.radius;
    if (Math.abs(ball.y - obstacle.y) >= reach || distance(ball, obstacle) >= reach) continue;
    bounceOff(ball, obstacle);
    hitObstacle(state, entity);
    launch(ball, headingOf(ball), ballSpeedOf(state));
    // The list is live, so a second obstacle waits for the next stride.
    return;
  }
}

function headingOf({ velocity }: Ball): number {
  return Math.atan2(velocity.y, velocity.x);
}
