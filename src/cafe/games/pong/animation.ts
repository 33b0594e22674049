import type { Mood } from '../../../art/cat';
import { approach } from '../../../core/geometry';
import { speedOf } from '../../../engine/ball';
import { animateCat } from '../../../engine/cat-actor';
import { extendTrail } from '../../../engine/trail';
import { rivalOf } from '../../duel';
import { STEP_SECONDS } from '../../game';
import { moodAt } from './crowd';
import { showFireworks, showHeartbeat, showSparks } from './effects';
import { hasMatchPoint, heatOf, type Player, type Pong, winnerOf } from './state';
import { BALL, CENTRE, FORWARD } from './tuning';

const CAT = { size: 62, behindPaddle: 35, followRate: 22, leanPerUnit: 0.012, mostLean: 0.4 };
const HEARTBEAT_SECONDS = 0.6;
const FIREWORK_SECONDS = 0.16;
const ROLL_PER_UNIT = 0.03;

export function animate(play: Pong): void {
  const { world, ball, show, players, phase } = play;
  const isTense = players.some(hasMatchPoint) && !winnerOf(play);
  show.heat = approach(show.heat, phase === 'rally' ? heatOf(play) : 0, 4, STEP_SECONDS);
  show.drama = approach(show.drama, Number(isTense), 3, STEP_SECONDS);
  show.flutter = approach(show.flutter, 0, 2.5, STEP_SECONDS);
  animateBall(play);
  for (const player of players) animatePlayer(play, player);
  play.crowd.forEach((cat, seat) => {
    // Nobody sleeps through a match point.
    cat.mood = moodAt(isTense ? 0 : seat, play.rally);
    animateCat(world, cat, ball);
  });

  if (isTense && phase === 'serve' && isOnBeat(play, HEARTBEAT_SECONDS)) showHeartbeat(play);
  const winner = winnerOf(play);
  if (winner && isOnBeat(play, FIREWORK_SECONDS)) showFireworks(play, winner);
}

/** Puts a cat behind its paddle, before the first step too. */
export function seatCat({ cat, paddle, side, turn }: Player): void {
  cat.x = paddle.x;
  cat.y = paddle.y - FORWARD[side] * CAT.behindPaddle;
  cat.size = CAT.size;
  cat.angle = turn;
}

function animateBall(play: Pong): void {
  const { ball, show, phase, world } = play;
  if (phase !== 'rally') {
    show.trail.shift();
    return;
  }
  extendTrail(show.trail, ball, BALL.trailSteps);
  showSparks(play);
  if (world.calm) return;
  show.roll += Math.sign(ball.velocity.x) * speedOf(ball) * STEP_SECONDS * ROLL_PER_UNIT;
  if (Math.abs(ball.y - CENTRE.y) < ball.radius) show.flutter = 1;
}

function animatePlayer(play: Pong, player: Player): void {
  const { cat, paddle, call, turn } = player;
  call.left -= STEP_SECONDS;
  player.recoil = approach(player.recoil, 0, 9, STEP_SECONDS);
  cat.x = approach(cat.x, paddle.x, CAT.followRate, STEP_SECONDS);
  cat.angle =
    turn + Math.tanh(((paddle.x - cat.x) * CAT.leanPerUnit) / CAT.mostLean) * CAT.mostLean;
  cat.mood = restingMoodOf(play, player);
  animateCat(play.world, cat, play.ball);
}

function restingMoodOf(play: Pong, player: Player): Mood {
  const winner = winnerOf(play);
  if (winner) return winner === player ? 'joy' : 'crying';
  if (hasMatchPoint(play.players[rivalOf(player.side)]) || heatOf(play) === 1) return 'shocked';
  return hasMatchPoint(player) ? 'smug' : 'calm';
}

function isOnBeat({ wait }: Pong, seconds: number): boolean {
  return Math.floor(wait / seconds) !== Math.floor((wait + STEP_SECONDS) / seconds);
}
