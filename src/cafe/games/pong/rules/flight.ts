import { pick } from '../../../../core/random';
import {
  type Ball,
  type Bar,
  bounceBetween,
  bounceOff,
  fly,
  impactOn,
  landingBetween,
  sendOff,
} from '../../../../engine/ball';
import { circlesTouch } from '../../../../engine/collision';
import { CENTRE, rivalOf } from '../../../duel';
import { STEP_SECONDS } from '../../../game';
import { runsOut } from '../../../timers';
import { type Fish, type Player, type Pong, rallySpeedOf } from './state';
import { BALL, FISH, FORWARD, ROOF, SMASH } from './tuning';

export function flyBall(play: Pong, seconds: number): void {
  fly(play.ball, seconds, () => {
    meetWalls(play);
    for (const player of play.players) meetPaddle(play, player);
    catchFish(play);
  });
}

/** Where the ball will cross the level `y`. */
export function landingAt(ball: Ball, y: number): number {
  return landingBetween(ball, y, ROOF.left, ROOF.right);
}

/** The level of the ball's centre as it meets a player's paddle. */
export function strikeLevelOf({ side, paddle }: Player): number {
  return paddle.y + FORWARD[side] * (paddle.radius + BALL.radius);
}

function meetWalls(play: Pong): void {
  if (bounceBetween(play.ball, 'x', ROOF.left, ROOF.right)) play.show?.wallBounce();
}

function meetPaddle(play: Pong, player: Player): void {
  const { ball } = play;
  const { paddle, side } = player;
  if (Math.abs(ball.y - paddle.y) >= clearanceOf(ball, paddle)) return;

  // Off the back of a tip it can only grow steeper, and off the front it is aimed afresh.
  bounceOff(ball, paddle);
  meetWalls(play);
  // Pinched between a tip and a wall, it squirts out along the wall.
  const way = ball.y < paddle.y ? -1 : 1;
  ball.y = paddle.y + way * Math.max(Math.abs(ball.y - paddle.y), clearanceOf(ball, paddle));
  if (side === play.receiver && way === FORWARD[side]) strike(play, player);
}

/** How far above or below a bar the ball must be to clear it. */
function clearanceOf(ball: Ball, bar: Bar): number {
  const beyondEnd = Math.max(0, Math.abs(ball.x - bar.x) - bar.width / 2);
  return Math.sqrt(Math.max(0, (ball.radius + bar.radius) ** 2 - beyondEnd ** 2));
}

function strike(play: Pong, player: Player): void {
  const { ball } = play;
  const impact = impactOn(ball, player.paddle);
  const slant = Math.max(Math.abs(impact) * BALL.mostSlant, BALL.leastSlant);
  play.rally++;
  play.longestRally = Math.max(play.longestRally, play.rally);
  play.receiver = rivalOf(player.side);
  play.smashed = Math.abs(impact) < SMASH.within;
  const speed = rallySpeedOf(play) * (play.smashed ? SMASH.boost : 1);
  sendOff(ball, FORWARD[player.side], impact < 0 ? -slant : slant, speed);
  play.show?.hit(player.side, impact);
}

/** Now and then a paper fish glides along the bunting, from one wall to the other. */
export function glideFish(play: Pong): void {
  if (play.fish && roomOf(play.fish) < 0) return removeFish(play);
  if (!play.fish && play.phase === 'rally' && runsOut(play, 'fishIn')) {
    const way = pick(play.random, [-1, 1]);
    play.fish = { x: way < 0 ? ROOF.right : ROOF.left, y: CENTRE.y, radius: FISH.radius, way };
  }
  if (play.fish) play.fish.x += play.fish.way * FISH.speed * STEP_SECONDS;
}

/** How far it is from the nearer wall. */
export function roomOf({ x }: Fish): number {
  return Math.min(x - ROOF.left, ROOF.right - x);
}

/** It goes to whoever hit the ball, so a serve wins none. */
function catchFish(play: Pong): void {
  if (!play.fish || play.rally === 0 || !circlesTouch(play.ball, play.fish)) return;
  const catcher = rivalOf(play.receiver);
  play.players[catcher].paddle.fed = FISH.lastsSeconds;
  play.show?.fishCaught(catcher);
  removeFish(play);
}

function removeFish(play: Pong): void {
  play.fish = null;
  play.fishIn = FISH.waitSeconds;
}
