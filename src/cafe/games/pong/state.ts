import type { EntityId } from 'bitecs';
import { CAT_COLORS } from '../../../art/palette';
import type { Color } from '../../../core/color';
import { lerp, type Point } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { createRandom, type Random } from '../../../core/random';
import type { Ball, Bar } from '../../../engine/ball';
import { type CatActor, createCatActor } from '../../../engine/cat-actor';
import { createGameWorld } from '../../../engine/world';
import { DUELISTS, facing, type Pair, pairOf } from '../../duel';
import { FAR, type GameState, NEAR, type Options, type Side } from '../../game';
import { createCrowd } from './crowd';
import {
  BALL,
  CENTRE,
  FISH,
  FORWARD,
  HITS_TO_TOP_SPEED,
  type Pace,
  PACES,
  PADDLE,
  WINNING_SCORE,
} from './tuning';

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
  readonly color: Color;
  /** The turn of whatever this player is meant to read. */
  readonly turn: number;
  readonly paddle: Paddle;
  readonly cat: CatActor;
  /** Words on this player's half, and the seconds that they have left. */
  readonly call: { text: Message | null; color: Color; left: number };
  score: number;
  /** Fades from 1 after a hit. */
  recoil: number;
}

/** What only the picture uses. */
export interface Show {
  /** From 0 to 1, easing after the rally's heat. */
  heat: number;
  /** Rises from 0 to 1 for a match point. */
  drama: number;
  /** Fades from 1 after the ball passes under the bunting. */
  flutter: number;
  /** The ball's turn, in radians. */
  roll: number;
  readonly trail: Point[];
}

export interface Pong extends GameState {
  readonly random: Random;
  readonly pace: Pace;
  readonly players: Pair<Player>;
  readonly crowd: readonly CatActor[];
  readonly ball: Ball;
  readonly show: Show;
  phase: 'serve' | 'rally' | 'cheer';
  /** Seconds left of a serve or a cheer. */
  wait: number;
  /** Who must play the ball next, or has just failed to. */
  receiver: Side;
  /** Hits since the serve. */
  rally: number;
  longestRally: number;
  smashed: boolean;
  fish: EntityId | null;
  fishIn: number;
}

export function createState(seed: number, { difficulty, seating }: Options): Pong {
  const world = createGameWorld(seed);
  const pace = PACES[difficulty];

  function createPlayer(side: Side): Player {
    const at = { x: CENTRE.x, y: CENTRE.y - FORWARD[side] * PADDLE.fromCentre };
    const color = CAT_COLORS[DUELISTS[side]];
    const size = { radius: PADDLE.radius, width: pace.paddleWidth };
    return {
      side,
      color,
      turn: facing(side, seating),
      paddle: { ...at, ...size, aim: { ...at }, pushed: 0, fed: 0 },
      cat: createCatActor(world, DUELISTS[side], 'calm'),
      call: { text: null, color, left: 0 },
      score: 0,
      recoil: 0,
    };
  }

  return {
    world,
    random: createRandom(seed),
    pace,
    players: pairOf(createPlayer),
    crowd: createCrowd(world),
    ball: { ...CENTRE, radius: BALL.radius, velocity: { x: 0, y: 0 } },
    show: { heat: 0, drama: 0, flutter: 0, roll: 0, trail: [] },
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
