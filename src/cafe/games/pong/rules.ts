import type { Input } from '../../../core/arcade-input';
import { between, pick } from '../../../core/random';
import { sendOff } from '../../../engine/ball';
import { type Pair, rivalOf } from '../../duel';
import { STEP_SECONDS } from '../../game';
import { showMatchPoint, showPoint, showServe } from './effects';
import { FishSystem } from './fish';
import { flyBall, strikeLevelOf } from './flight';
import { steerPaddle } from './paddles';
import { hasMatchPoint, type Pong, winnerOf } from './state';
import { CENTRE, CHEER_SECONDS, FORWARD, PADDLE, ROOF, SERVE, SLOW_MOTION } from './tuning';

export function playStep(play: Pong, inputs: Pair<Input>): void {
  for (const { side, paddle } of play.players) steerPaddle(play, paddle, inputs[side]);
  if (play.phase === 'rally') flyBall(play, STEP_SECONDS * paceOfTime(play));
  FishSystem(play);

  if (play.phase !== 'rally') waitOn(play);
  else if (play.ball.y < ROOF.top || play.ball.y > ROOF.bottom) awardPoint(play);
}

/** The ball has its course from now on, so that everyone can see where it will go. */
export function prepareServe(play: Pong): void {
  const { ball, random, players, receiver, pace } = play;
  const aside = pick(random, [-1, 1]) * between(random, SERVE.leastAside, SERVE.mostAside);
  const slant = Math.atan2(aside, Math.abs(strikeLevelOf(players[receiver]) - CENTRE.y));
  Object.assign(ball, CENTRE);
  sendOff(ball, FORWARD[rivalOf(receiver)], slant, pace.firstSpeed * SERVE.speedShare);
  play.phase = 'serve';
  play.wait = serveSecondsOf(play);
  play.rally = 0;
  play.smashed = false;
  if (players.some(hasMatchPoint)) showMatchPoint(play);
}

export function serveSecondsOf({ players }: Pong): number {
  return players.some(hasMatchPoint) ? SERVE.matchPointSeconds : SERVE.seconds;
}

function waitOn(play: Pong): void {
  play.wait -= STEP_SECONDS;
  if (play.wait > 0 || winnerOf(play)) return;
  if (play.phase === 'cheer') {
    prepareServe(play);
  } else {
    play.phase = 'rally';
    showServe(play);
  }
}

function awardPoint(play: Pong): void {
  const scorer = play.players[rivalOf(play.receiver)];
  scorer.score++;
  play.phase = 'cheer';
  play.wait = CHEER_SECONDS;
  showPoint(play, scorer);
}

function paceOfTime({ ball, players, receiver }: Pong): number {
  const isPast = Math.abs(ball.y - CENTRE.y) > PADDLE.fromCentre;
  return isPast && hasMatchPoint(players[rivalOf(receiver)]) ? SLOW_MOTION : 1;
}
