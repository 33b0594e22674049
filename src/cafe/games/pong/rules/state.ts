import { lerp, type Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import type { Ball, Bar } from '../../../../engine/ball';
import type { Circle } from '../../../../engine/collision';
import { createGameWorld } from '../../../../engine/world';
import { CENTRE, type Pair, pairOf, towards } from '../../../duel';
import { FAR, type GameState, NEAR, type Options, type Side } from '../../../game';
import { BALL, FISH, HITS_TO_TOP_SPEED, type Pace, PACES, PADDLE, WINNING_SCORE } from './tuning';

export interface Paddle extends Bar {
  width: number;
  /** Where the player's hand has put it; the paddle follows at once, but never jumps. */
  readonly aim: Point;
  /** Seconds for which a key or stick has been held. */
  pushed: number;
  /** Seconds left of a fish's extra width. */
  fed: number;
}

export interface Player {
  readonly side: Side;
  readonly paddle: Paddle;
  score: number;
}

export interface Fish extends Circle {
  /** To the left (-1) or the right (1). */
  readonly way: number;
}

export interface Show {
  matchPoint(): void;
  serve(): void;
  /** `impact` runs from -1 at one tip of the paddle to 1 at the other. */
  hit(side: Side, impact: number): void;
  wallBounce(): void;
  fishCaught(side: Side): void;
  point(scorer: Side): void;
}

export interface Pong extends GameState {
  readonly random: Random;
  readonly pace: Pace;
  readonly players: Pair<Player>;
  readonly ball: Ball;
  show?: Show;
  phase: 'serve' | 'rally' | 'cheer';
  /** Seconds left of a serve or a cheer. */
  wait: number;
  /** Who must play the ball next, or has just failed to. */
  receiver: Side;
  /** Hits since the serve. */
  rally: number;
  longestRally: number;
  smashed: boolean;
  fish: Fish | null;
  fishIn: number;
}

export function createState(seed: number, { difficulty, seating }: Options): Pong {
  const pace = PACES[difficulty];

  function createPlayer(side: Side): Player {
    const at = towards(side, PADDLE.fromCentre);
    const size = { radius: PADDLE.radius, width: pace.paddleWidth };
    return { side, paddle: { ...at, ...size, aim: { ...at }, pushed: 0, fed: 0 }, score: 0 };
  }

  return {
    world: createGameWorld(seed),
    random: createRandom(seed),
    pace,
    players: pairOf(createPlayer),
    ball: { ...CENTRE, radius: BALL.radius, velocity: { x: 0, y: 0 } },
    phase: 'serve',
    wait: 0,
    receiver: seating === 'far' ? FAR : NEAR,
    rally: 0,
    longestRally: 0,
    smashed: false,
    fish: null,
    fishIn: FISH.waitSeconds,
  };
}

/** From 0 at the serve to 1 at top speed. */
export function heatOf({ rally }: Pong): number {
  return Math.min(1, rally / HITS_TO_TOP_SPEED);
}

export function rallySpeedOf(play: Pong): number {
  return lerp(play.pace.firstSpeed, play.pace.topSpeed, heatOf(play));
}

export function hasMatchPoint({ score }: Player): boolean {
  return score === WINNING_SCORE - 1;
}

export function winnerOf({ players }: Pong): Player | undefined {
  return players.find(({ score }) => score === WINNING_SCORE);
}

/** From its middle to a tip. */
export function reachOf({ width, radius }: Paddle): number {
  return width / 2 + radius;
}
