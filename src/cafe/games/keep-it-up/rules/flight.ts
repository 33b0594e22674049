import { addEntity, type EntityId, removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { approach, clamp, distance, headingTo, lerp } from '../../../../core/geometry';
import {
  type Ball,
  bounceBetween,
  bounceOff,
  fly,
  impactOn,
  keepSteep,
  landingBetween,
  launch,
  sendOff,
} from '../../../../engine/ball';
import { type Entities, liveEntities } from '../../../../engine/entities';
import { attach } from '../../../../engine/world';
import { FIELD, STEP_SECONDS } from '../../../game';
import { moveAim } from '../../../steering';
import { countDown } from '../../../timers';
import { LEVELS, type Slot } from './levels';
import { ballSpeedOf, type Climb, climbLeftOf, type Obstacle, paddleWidthOf } from './state';
import { BALL, HOMING, KINDS, OBSTACLE, PACE, PADDLE, POINTS, SIZE, STEERING } from './tuning';

/** A new formation comes down from this far up. */
const ENTRY_HEIGHT = 420;

export function flyBall(state: Climb): void {
  const { ball } = state;
  const quarry = quarryOf(state);
  if (quarry) turnTowards(state, quarry);
  fly(ball, STEP_SECONDS, () => {
    if (state.bumped < LEVELS[state.level].goal) meetObstacles(state);
    meetPaddle(state);
    if (bounceBetween(ball, 'x', 0, FIELD.width)) state.show.wallBounce(state);
    if (bounceBetween(ball, 'y', 0, Infinity)) state.show.wallBounce(state);
    keepSteep(ball, BALL.mostSlant);
  });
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
  state.show.catch(state);
  state.chain = 0;
  state.dryFlights++;
}

/** Any touch but one from below is a catch, even by a tip that is swept in at the last moment. */
function meetPaddle(state: Climb): void {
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
  state.show.closeOne(state);
}

export function obstaclesOf(state: Climb): Entities {
  return liveEntities(state.world, state.Obstacle);
}

export function spawnObstacle(state: Climb, slot: Slot): void {
  const { bubbled } = slot;
  const obstacle = { x: 0, y: 0, width: 0, radius: OBSTACLE.radius, slot, bubbled, grace: 0 };
  attach(state.world, addEntity(state.world), state.Obstacle, obstacle);
}

export function ObstacleSystem(state: Climb): void {
  for (const entity of obstaclesOf(state)) {
    const obstacle = state.Obstacle[entity];
    const { x, y, reach, phase, rate } = obstacle.slot;
    const angle = phase + rate * state.levelSeconds;
    const across = x + Math.cos(angle) * reach.x;
    obstacle.x = state.mirrored ? FIELD.width - across : across;
    obstacle.y = y + Math.sin(angle) * reach.y - climbLeftOf(state) * ENTRY_HEIGHT;
    countDown(obstacle, 'grace');
  }
}

function hitObstacle(state: Climb, entity: EntityId): void {
  const obstacle = state.Obstacle[entity];
  if (obstacle.grace > 0) return;
  state.dryFlights = 0;
  if (obstacle.bubbled) return burstBubble(state, obstacle);

  const { size, pace, points } = KINDS[obstacle.slot.kind];
  state.size = clamp(state.size + size, SIZE.least, SIZE.most);
  state.pace = clamp(state.pace + pace, PACE.least, PACE.most);
  state.bumped++;
  state.chain++;
  state.bestChain = Math.max(state.bestChain, state.chain);
  const earned = points * Math.min(state.chain, POINTS.mostChain);
  state.score += earned;
  state.show.bump(state, obstacle, earned);
  removeEntity(state.world, entity);
}

function burstBubble(state: Climb, obstacle: Obstacle): void {
  obstacle.bubbled = false;
  obstacle.grace = OBSTACLE.graceSeconds;
  state.score += POINTS.bubble;
  state.show.bubbleBurst(state, obstacle);
}
