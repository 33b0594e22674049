import type { Input } from '../../../../core/arcade-input';
import { approach, clamp, lerp } from '../../../../core/geometry';
import { between, pick } from '../../../../core/random';
import { sendOff } from '../../../../engine/ball';
import { CENTRE, type Pair, rivalOf } from '../../../duel';
import { type Options, STEP_SECONDS } from '../../../game';
import { moveAim } from '../../../steering';
import { countDown, runsOut } from '../../../timers';
import { flyBall, glideFish, strikeLevelOf } from './flight';
import { createState, hasMatchPoint, type Paddle, type Pong, reachOf, winnerOf } from './state';
import {
  CHEER_SECONDS,
  FISH,
  FORWARD,
  FRAYING,
  HITS_TO_TOP_SPEED,
  PADDLE,
  ROOF,
  SERVE,
  SLOW_MOTION,
} from './tuning';

export function createMatch(seed: number, options: Options): Pong {
  const play = createState(seed, options);
  prepareServe(play);
  return play;
}

export function playStep(play: Pong, inputs: Pair<Input>): void {
  for (const { side, paddle } of play.players) steerPaddle(play, paddle, inputs[side]);
  if (play.phase === 'rally') flyBall(play, STEP_SECONDS * paceOfTime(play));
  glideFish(play);

  if (play.phase !== 'rally') waitOn(play);
  else if (play.ball.y < ROOF.top || play.ball.y > ROOF.bottom) awardPoint(play);
}

/** The ball has its course from now on, so that everyone can see where it will go. */
function prepareServe(play: Pong): void {
  const { ball, random, players, receiver, pace } = play;
  const aside = pick(random, [-1, 1]) * between(random, SERVE.leastAside, SERVE.mostAside);
  const slant = Math.atan2(aside, Math.abs(strikeLevelOf(players[receiver]) - CENTRE.y));
  Object.assign(ball, CENTRE);
  sendOff(ball, FORWARD[rivalOf(receiver)], slant, pace.firstSpeed * SERVE.speedShare);
  play.phase = 'serve';
  play.wait = serveSecondsOf(play);
  play.rally = 0;
  play.smashed = false;
  if (players.some(hasMatchPoint)) play.show?.matchPoint();
}

export function serveSecondsOf({ players }: Pong): number {
  return players.some(hasMatchPoint) ? SERVE.matchPointSeconds : SERVE.seconds;
}

function waitOn(play: Pong): void {
  if (!runsOut(play, 'wait') || winnerOf(play)) return;
  if (play.phase === 'cheer') {
    prepareServe(play);
  } else {
    play.phase = 'rally';
    play.show?.serve();
  }
}

function awardPoint(play: Pong): void {
  const scorer = play.players[rivalOf(play.receiver)];
  scorer.score++;
  play.phase = 'cheer';
  play.wait = CHEER_SECONDS;
  play.show?.point(scorer.side);
}

function paceOfTime({ ball, players, receiver }: Pong): number {
  const isPast = Math.abs(ball.y - CENTRE.y) > PADDLE.fromCentre;
  return isPast && hasMatchPoint(players[rivalOf(receiver)]) ? SLOW_MOTION : 1;
}

function steerPaddle(play: Pong, paddle: Paddle, input: Input): void {
  if (play.phase === 'rally') countDown(paddle, 'fed');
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

function frayedWidthOf({ pace, rally }: Pong): number {
  const frayed = Math.max(0, rally - HITS_TO_TOP_SPEED) * FRAYING.perHit;
  return Math.max(FRAYING.leastWidth, pace.paddleWidth - frayed);
}
