import { removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { approach, clamp, type Point } from '../../../../core/geometry';
import { between, pick } from '../../../../core/random';
import { entitiesWith } from '../../../../engine/entities';
import { FIELD, STEP_SECONDS } from '../../../game';
import { isTappedInPlace } from '../../../one-button';
import { flyBall, obstaclesOf, ObstacleSystem, sendUp, spawnObstacle, steerPaddle } from './flight';
import { LEVELS } from './levels';
import { type Climb, enter, paddleWidthOf, type Phase } from './state';
import { HOME, POINTS, SECONDS, SERVE } from './tuning';

/** A ball that is called back gathers speed. */
const GLIDE_GAIN = 10;

const PHASES: Record<Phase, (state: Climb, asked: boolean) => void> = {
  serving(state, asked) {
    seatBall(state);
    if (state.phaseSeconds < (asked ? SERVE.soonest : SERVE.latest)) return;
    enter(state, 'flying');
    sendUp(state);
  },
  flying(state) {
    flyBall(state);
    if (state.bumped >= LEVELS[state.level].goal) clearLevel(state);
    else if (state.ball.y > FIELD.height + state.ball.radius) dropBall(state);
  },
  dropped(state) {
    if (state.phaseSeconds >= SECONDS.dropped) readyServe(state);
  },
  cheering(state) {
    const last = state.level === LEVELS.length - 1;
    glideBall(state, last ? HOME : seatOf(state, 0));
    sendOffLeftovers(state);
    if (state.phaseSeconds < SECONDS.cheering) return;
    if (last) return win(state);
    enter(state, 'climbing');
    startLevel(state, state.level + 1);
  },
  climbing(state) {
    Object.assign(state.ball, seatOf(state, 0));
    if (state.phaseSeconds >= SECONDS.climbing) readyServe(state);
  },
  won: (state) => glideBall(state, HOME),
  lost() {},
};

export function play(state: Climb, input: Input): void {
  state.phaseSeconds += STEP_SECONDS;
  state.levelSeconds += STEP_SECONDS;
  steerPaddle(state, input);
  ObstacleSystem(state);
  PHASES[state.phase](state, isTappedInPlace(state.finger, input));
}

/** Opens a game at a level, with no climb up to it. */
export function beginAt(state: Climb, level: number): void {
  startLevel(state, level);
  state.paddle.width = paddleWidthOf(state);
  readyServe(state);
}

function startLevel(state: Climb, level: number): void {
  for (const entity of entitiesWith(state.world, state.Obstacle)) removeEntity(state.world, entity);
  Object.assign(state, { level, levelSeconds: 0, bumped: 0, size: 0, pace: 0, flawless: true });
  state.mirrored = state.random() < 0.5;
  for (const slot of LEVELS[level].slots) spawnObstacle(state, slot);
  ObstacleSystem(state);
}

function readyServe(state: Climb): void {
  enter(state, 'serving');
  const spread = between(state.random, -SERVE.rateSpread, SERVE.rateSpread);
  state.rollRate = pick(state.random, [-1, 1]) * (SERVE.rate + spread);
  state.dryFlights = 0;
  seatBall(state);
}

/** `along` runs from -1 at the paddle's left tip to 1 at its right. */
function seatOf({ paddle, ball }: Climb, along: number): Point {
  const x = paddle.x + along * (paddle.width / 2 + paddle.radius);
  const inside = clamp(x, ball.radius, FIELD.width - ball.radius);
  return { x: inside, y: paddle.y - paddle.radius - ball.radius };
}

function seatBall(state: Climb): void {
  const roll = Math.sin(state.phaseSeconds * state.rollRate);
  Object.assign(state.ball, seatOf(state, roll * SERVE.reach));
}

function glideBall({ ball, phaseSeconds }: Climb, to: Point): void {
  const rate = GLIDE_GAIN * phaseSeconds;
  ball.x = approach(ball.x, to.x, rate, STEP_SECONDS);
  ball.y = approach(ball.y, to.y, rate, STEP_SECONDS);
}

/** A drop undoes all harm, so that one bad run of hits costs one life and no more. */
function dropBall(state: Climb): void {
  state.lives--;
  state.flawless = false;
  state.size = Math.max(0, state.size);
  state.pace = Math.min(0, state.pace);
  state.chain = 0;
  enter(state, state.lives > 0 ? 'dropped' : 'lost');
  state.show.drop(state);
}

function clearLevel(state: Climb): void {
  const bonus = (state.level + 1) * POINTS.perLevel * (state.flawless ? 2 : 1);
  state.score += bonus;
  state.chain = 0;
  enter(state, 'cheering');
  if (LEVELS[state.level].givesLife) state.lives++;
  state.show.cleared(state, bonus);
}

function sendOffLeftovers(state: Climb): void {
  const { slots, goal } = LEVELS[state.level];
  const left = obstaclesOf(state);
  const gone = slots.length - goal - left.length;
  if (left.length === 0 || state.phaseSeconds < (gone + 3) * SECONDS.perLeftover) return;
  state.show.leftover(state, state.Obstacle[left[0]], gone);
  removeEntity(state.world, left[0]);
}

function win(state: Climb): void {
  state.score += state.lives * POINTS.perLife;
  enter(state, 'won');
  state.show.home(state);
}
