import type { Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import { createGameWorld, type World } from '../../../../engine/world';
import { FIELD } from '../../../game';
import type { Walk } from './afterlife';
import { centreAt, layTiles, TILE, topOf } from './tiles';
import { type Facing, HERO, type Kind, KINDS, NATURES } from './tuning';

export interface Body extends Point {
  /** The speed at which a blow is carrying it. */
  readonly recoil: Point;
  /** Seconds since it was last hurt. */
  sinceHurt: number;
}

export interface Hero extends Body {
  facing: Facing;
  running: boolean;
  /** Seconds since the last swing began, and whether another has been asked for. */
  sinceSwing: number;
  swingWanted: boolean;
  hearts: number;
  hasKey: boolean;
}

export interface Creature extends Body {
  readonly kind: Kind;
  readonly home: Point;
  health: number;
  /** Its own time in seconds, which sets where it is on its round. */
  clock: number;
  alert: boolean;
  /** Until this time on its clock it neither moves nor touches. */
  restsUntil: number;
}

export interface Loot extends Point {
  readonly kind: 'coin' | 'heart';
  readonly velocity: Point;
  age: number;
}

/** What the rules tell the view. */
export interface Show<State = Story> {
  alert(state: State, creature: Creature): void;
  blow(state: State, creature: Creature): void;
  kill(state: State, creature: Creature): void;
  hurt(state: State): void;
  shards(state: State, at: Point): void;
  chest(state: State, at: Point, holdsKey: boolean): void;
  gate(state: State, at: Point): void;
  lock(state: State): void;
  rumble(state: State, seconds: number): void;
  landing(state: State): void;
  waking(state: State, walk: Walk): void;
}

const LONG_AGO = 99;

const bodyAt = (at: Point): Body => ({ ...at, recoil: { x: 0, y: 0 }, sinceHurt: LONG_AGO });

/** A run, to which the view adds what only its picture needs. */
export abstract class Story {
  readonly world: World;
  readonly random: Random;
  readonly tiles: string[] = layTiles();
  readonly hero: Hero = {
    ...bodyAt({ x: FIELD.width / 2, y: topOf(0) + FIELD.height - 2.2 * TILE }),
    facing: 'down',
    running: false,
    sinceSwing: LONG_AGO,
    swingWanted: false,
    hearts: HERO.hearts,
    hasKey: false,
  };
  readonly creatures: readonly Creature[];
  readonly Loot: Loot[] = [];
  /** In the order in which they fell. */
  readonly killed: Kind[] = [];
  room = 0;
  furthestRoom = 0;
  gold = 0;
  /** Coins taken in quick succession, which climb the scale. */
  streak = 0;
  /** Seconds in the dungeon, and when something was last found there. */
  clock = 0;
  foundAt = 0;
  /** A locked gate does not complain again before this time. */
  rattlesUntil = 0;
  /** Steps for which a blow holds everything still. */
  pause = 0;
  /** Seconds since the ceiling gave way; null until it does. */
  dying: number | null = null;
  walk: Walk | null = null;

  constructor(
    seed: number,
    readonly show: Show,
  ) {
    this.world = createGameWorld(seed);
    this.random = createRandom(seed);
    this.creatures = KINDS.map((kind, index) => {
      const home = centreAt(this.tiles.indexOf(String(index + 1)));
      const { health } = NATURES[kind];
      const clock = this.random() * 4;
      return { ...bodyAt(home), kind, home, health, clock, alert: false, restsUntil: 0 };
    });
  }
}
