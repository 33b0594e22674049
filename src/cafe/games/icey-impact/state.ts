import type { EntityId } from 'bitecs';
import type { Point } from '../../../core/geometry';
import { createRandom, type Random } from '../../../core/random';
import type { Ball } from '../../../engine/ball';
import { type CatActor, createCatActor } from '../../../engine/cat-actor';
import { createGameWorld, type World } from '../../../engine/world';
import { DUELISTS, isTwoPeople, type Pair, pairOf } from '../../duel';
import { type GameState, NEAR, type Options, type Seating, type Side } from '../../game';
import { createCrowd } from './crowd';
import { CENTRE, COIN, type Ice, ICES, RINK, SNOWBALL } from './tuning';

export interface Snowball extends Ball {
  readonly side: Side;
  readonly face: CatActor;
  readonly trail: Point[];
  stick: Point;
  /** Seconds left of each. */
  dazed: number;
  recoil: number;
  /** Whether it has hung over the edge since it was last well inside. */
  teetering: boolean;
  fallen: boolean;
  roll: number;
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
  /** Seconds until it lands; below zero once it has. */
  airborne: number;
}

export interface Score {
  knockOuts: number;
  coins: number;
}

export type Phase = 'ready' | 'sliding' | 'splash' | 'over';

export interface IceyImpact extends GameState {
  readonly random: Random;
  readonly seating: Seating;
  readonly ice: Ice;
  readonly Coin: Coin[];
  readonly scores: Pair<Score>;
  readonly crowd: readonly CatActor[];
  balls: Pair<Snowball>;
  rink: Rink;
  /** There is never more than one. */
  coin: EntityId | null;
  phase: Phase;
  /** Since the phase began. */
  seconds: number;
  round: number;
  /** Seconds of sliding until the next coin is shown. */
  coinIn: number;
  winner: Side | null;
}

/** More would wash out the faces on the snow. */
const BLOOM = 0.55;

export function createMatch(seed: number, { seating, difficulty }: Options): IceyImpact {
  const world = createGameWorld(seed);
  world.bloom = BLOOM;
  return {
    world,
    random: createRandom(seed),
    seating,
    ice: ICES[isTwoPeople(seating) ? difficulty : 'medium'],
    Coin: [],
    scores: pairOf(() => ({ knockOuts: 0, coins: 0 })),
    crowd: createCrowd(world),
    balls: createSnowballs(world),
    rink: createRink(),
    coin: null,
    phase: 'sliding',
    seconds: 0,
    round: 1,
    coinIn: COIN.firstSeconds,
    winner: null,
  };
}

export function createSnowballs(world: World): Pair<Snowball> {
  return pairOf((side) => ({
    side,
    x: CENTRE.x,
    y: CENTRE.y + (side === NEAR ? SNOWBALL.start : -SNOWBALL.start),
    radius: SNOWBALL.radius,
    velocity: { x: 0, y: 0 },
    face: createCatActor(world, DUELISTS[side], 'calm'),
    trail: [],
    stick: { x: 0, y: 0 },
    dazed: 0,
    recoil: 0,
    teetering: false,
    fallen: false,
    roll: 0,
  }));
}

export function createRink(): Rink {
  return { ...CENTRE, radius: RINK.radii[0], thaws: 0, rest: RINK.firstCrackSeconds, crack: null };
}

export function coinOf({ Coin, coin }: IceyImpact): Coin | null {
  return coin === null ? null : Coin[coin];
}
