import type { Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import type { Ball, Bar } from '../../../../engine/ball';
import { createGameWorld } from '../../../../engine/world';
import { type Difficulty, FIELD, type GameState } from '../../../game';
import type { TapWatch } from '../../../one-button';
import { LEVELS, type Slot } from './levels';
import { BALL, type Challenge, CHALLENGES, PACE, PADDLE, SECONDS, SIZE } from './tuning';

export type Phase = 'serving' | 'flying' | 'dropped' | 'cheering' | 'climbing' | 'won' | 'lost';

export interface Obstacle extends Bar {
  readonly slot: Slot;
  bubbled: boolean;
  /** Seconds for which it is solid but cannot be bumped. */
  grace: number;
}

export interface Paddle extends Bar {
  width: number;
  /** Where the player's hand has put it. */
  readonly aim: Point;
}

/** What the rules tell the view. */
export interface Show<State> {
  catch(state: State): void;
  closeOne(state: State): void;
  wallBounce(state: State): void;
  bubbleBurst(state: State, obstacle: Obstacle): void;
  bump(state: State, obstacle: Obstacle, points: number): void;
  leftover(state: State, obstacle: Obstacle, order: number): void;
  drop(state: State): void;
  cleared(state: State, bonus: number): void;
  home(state: State): void;
}

export interface Climb extends GameState {
  readonly show: Show<this>;
  readonly random: Random;
  readonly challenge: Challenge;
  readonly Obstacle: Obstacle[];
  readonly ball: Ball;
  readonly paddle: Paddle;
  phase: Phase;
  phaseSeconds: number;
  /** From 0. */
  level: number;
  levelSeconds: number;
  mirrored: boolean;
  /** How fast the waiting ball rolls; below zero it starts to the left. */
  rollRate: number;
  readonly finger: TapWatch;
  /** In notches from the level's own paddle and speed. */
  size: number;
  pace: number;
  bumped: number;
  flawless: boolean;
  /** Bumps since the last catch. */
  chain: number;
  bestChain: number;
  dryFlights: number;
  lives: number;
  score: number;
}

export function createState(seed: number, difficulty: Difficulty): Omit<Climb, 'show'> {
  const challenge = CHALLENGES[difficulty];
  const start = { x: FIELD.width / 2, y: PADDLE.y };
  return {
    world: createGameWorld(seed),
    random: createRandom(seed),
    challenge,
    Obstacle: [],
    ball: { ...start, radius: BALL.radius, velocity: { x: 0, y: 0 } },
    paddle: { ...start, radius: PADDLE.radius, width: 0, aim: { ...start } },
    phase: 'serving',
    phaseSeconds: 0,
    level: 0,
    levelSeconds: 0,
    mirrored: false,
    rollRate: 0,
    finger: { slid: null },
    size: 0,
    pace: 0,
    bumped: 0,
    flawless: true,
    chain: 0,
    bestChain: 0,
    dryFlights: 0,
    lives: challenge.lives,
    score: 0,
  };
}

export function enter(state: Climb, phase: Phase): void {
  state.phase = phase;
  state.phaseSeconds = 0;
}

export function ballSpeedOf({ level, challenge, pace }: Climb): number {
  return Math.min(BALL.topSpeed, LEVELS[level].speed * challenge.speed * (1 + pace * PACE.gain));
}

/** The width between the centres of its ends that the paddle is growing or shrinking to. */
export function paddleWidthOf({ level, challenge, size }: Climb): number {
  const span = LEVELS[level].span * challenge.span * (1 + size * SIZE.gain);
  return Math.max(PADDLE.leastSpan, span) - 2 * PADDLE.radius;
}

/** How much of the way up to this level is still to go, from 1 to 0. */
export function climbLeftOf({ phase, phaseSeconds }: Climb): number {
  if (phase !== 'climbing') return 0;
  return (1 + Math.cos((Math.PI * phaseSeconds) / SECONDS.climbing)) / 2;
}
