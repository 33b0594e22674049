import type { Point } from '../../../core/geometry';
import { createRandom, type Random } from '../../../core/random';
import { createGameWorld } from '../../../engine/world';
import { FIELD, type GameState } from '../../game';
import type { Walk } from './itinerary';
import { centreAt, layTiles, TILE, topOf } from './tiles';
import { type Facing, GLOW, HERO, type Kind, KINDS, NATURES } from './tuning';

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

export interface Story extends GameState {
  readonly random: Random;
  readonly tiles: string[];
  readonly hero: Hero;
  readonly creatures: readonly Creature[];
  readonly Loot: Loot[];
  /** In the order in which they fell. */
  readonly killed: Kind[];
  room: number;
  furthestRoom: number;
  gold: number;
  /** Coins taken in quick succession, which climb the scale. */
  streak: number;
  /** Seconds in the dungeon, and when something was last found there. */
  clock: number;
  foundAt: number;
  /** A locked gate does not complain again before this time. */
  rattlesUntil: number;
  /** Steps for which a blow holds everything still. */
  pause: number;
  /** Seconds since the ceiling gave way; null until it does. */
  dying: number | null;
  walk: Walk | null;
}

const LONG_AGO = 99;

const bodyAt = (at: Point): Body => ({ ...at, recoil: { x: 0, y: 0 }, sinceHurt: LONG_AGO });

export function createState(seed: number): Story {
  const world = createGameWorld(seed);
  const random = createRandom(seed);
  const tiles = layTiles();
  world.camera.scroll.y = topOf(0);
  world.bloom = GLOW.dungeon;
  return {
    world,
    random,
    tiles,
    hero: {
      ...bodyAt({ x: FIELD.width / 2, y: topOf(0) + FIELD.height - 2.2 * TILE }),
      facing: 'down',
      running: false,
      sinceSwing: LONG_AGO,
      swingWanted: false,
      hearts: HERO.hearts,
      hasKey: false,
    },
    creatures: KINDS.map((kind, index) => {
      const home = centreAt(tiles.indexOf(String(index + 1)));
      const { health } = NATURES[kind];
      return {
        ...bodyAt(home),
        kind,
        home,
        health,
        clock: random() * 4,
        alert: false,
        restsUntil: 0,
      };
    }),
    Loot: [],
    killed: [],
    room: 0,
    furthestRoom: 0,
    gold: 0,
    streak: 0,
    clock: 0,
    foundAt: 0,
    rattlesUntil: 0,
    pause: 0,
    dying: null,
    walk: null,
  };
}
