import { distance, type Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import type { Ball } from '../../../../engine/ball';
import type { Impact } from '../../../../engine/elastic';
import { createGameWorld } from '../../../../engine/world';
import { CENTRE, isTwoPeople, type Pair, pairOf, towards } from '../../../duel';
import type { GameState, Options, Side } from '../../../game';
import { COIN, type Ice, ICES, RINK, SNOWBALL } from './tuning';

export interface Snowball extends Ball {
  readonly side: Side;
  stick: Point;
  /** Seconds left of each. */
  dazed: number;
  recoil: number;
  fallen: boolean;
}

export interface Disc extends Point {
  radius: number;
}

export interface Rink extends Disc {
  /** How many times it has shrunk in this round. */
  thaws: number;
  /** Seconds until it next cracks. */
  rest: number;
  /** What will be left of it, and the seconds until it is so. */
  crack: { readonly inside: Disc; left: number } | null;
}

export interface Coin extends Point {
  /** Seconds until it lands; zero once it has. */
  airborne: number;
}

export interface Score {
  knockOuts: number;
  coins: number;
}

export type Phase = 'ready' | 'sliding' | 'splash' | 'over';

export interface Show {
  roundBegun(): void;
  go(): void;
  impact(impact: Impact): void;
  splash(ball: Snowball): void;
  coin(event: 'called' | 'landed' | 'tossed', at: Point): void;
  coinTaken(at: Point, side: Side): void;
  coinDropped(ball: Snowball): void;
  crack(): void;
  thaw(): void;
  win(ball: Snowball): void;
}

export interface IceyImpact extends GameState {
  readonly random: Random;
  readonly ice: Ice;
  readonly scores: Pair<Score>;
  show?: Show;
  balls: Pair<Snowball>;
  rink: Rink;
  coin: Coin | null;
  phase: Phase;
  /** Since the phase began. */
  seconds: number;
  round: number;
  /** Seconds of sliding until the next coin is shown. */
  coinIn: number;
  winner: Side | null;
}

export function createMatch(seed: number, { seating, difficulty }: Options): IceyImpact {
  return {
    world: createGameWorld(seed),
    random: createRandom(seed),
    ice: ICES[isTwoPeople(seating) ? difficulty : 'medium'],
    scores: pairOf(() => ({ knockOuts: 0, coins: 0 })),
    balls: createSnowballs(),
    rink: createRink(),
    coin: null,
    phase: 'sliding',
    seconds: 0,
    round: 1,
    coinIn: COIN.firstSeconds,
    winner: null,
  };
}

export function createSnowballs(): Pair<Snowball> {
  return pairOf((side) => ({
    side,
    ...towards(side, SNOWBALL.start),
    radius: SNOWBALL.radius,
    velocity: { x: 0, y: 0 },
    stick: { x: 0, y: 0 },
    dazed: 0,
    recoil: 0,
    fallen: false,
  }));
}

export function createRink(): Rink {
  return { ...CENTRE, radius: RINK.radii[0], thaws: 0, rest: RINK.firstCrackSeconds, crack: null };
}

/** How far inside the edge a place is; below zero over the water. */
export function footing(rink: Disc, at: Point): number {
  return rink.radius - distance(rink, at);
}

/** The ice that is not about to go. */
export function soundIce(rink: Rink): Disc {
  return rink.crack?.inside ?? rink;
}
