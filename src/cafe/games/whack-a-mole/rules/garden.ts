import { distance, type Point } from '../../../../core/geometry';
import { between, createRandom, type Random } from '../../../../core/random';
import { everyOne } from '../../../../engine/entities';
import { createGameWorld, type World } from '../../../../engine/world';
import type { Difficulty, GameState } from '../../../game';
import { BOMB, FIRST_HOLES, FULL_SECONDS, TARGET_HEIGHT } from './tuning';

/** A block of keys that is the same on QWERTY, QWERTZ and AZERTY keyboards. */
const KEY_ROWS = ['ERT', 'DFG', 'CVB'];
const MOST_HOLES = KEY_ROWS.join('').length;
const LAWN = { left: 50, right: 310, top: 262, bottom: 564 };
/** More than two moles' reach, so that no tap is within two. */
const SPACING = 97;
const THROWS = 300;

export interface Hole extends Readonly<Point> {
  readonly letter: string;
  emptySeconds: number;
}

/** A mole or a bomb, from the first rumble until it is gone. */
export interface Popper {
  readonly hole: Hole;
  readonly isBomb: boolean;
  /** From 0 to 1: what tells one mole from another. */
  readonly breed: number;
  readonly level: number;
  /** The seconds for which it stays up. */
  readonly stay: number;
  phase: 'rumbling' | 'up' | 'sinking' | 'struck';
  /** Seconds in this phase. */
  age: number;
}

/** What the rules tell the view. */
export interface Show {
  pop(popper: Popper): void;
  swing(at: Point): void;
  hit(mole: Popper): void;
  miss(at: Point): void;
  escape(): void;
  level(newHole: Hole | undefined): void;
  second(): void;
  blast(at: Point): void;
}

export abstract class Garden implements GameState {
  abstract readonly show: Show;
  readonly world: World;
  readonly random: Random;
  /** Every hole that the run may come to, in the order in which they open. */
  readonly plots: readonly Hole[];
  readonly holes: Hole[];
  readonly Popper: Popper[] = [];
  score = 0;
  streak = 0;
  bestStreak = 0;
  secondsLeft = FULL_SECONDS;
  nextPopIn = 0;
  pops = 0;
  /** The number of the pop that will be the next bomb. */
  nextBomb: number;
  end: 'time' | 'bomb' | null = null;

  constructor(
    seed: number,
    readonly difficulty: Difficulty,
  ) {
    this.world = createGameWorld(seed);
    this.random = createRandom(seed);
    this.plots = scatterPlots(this.random);
    this.holes = this.plots.slice(0, FIRST_HOLES);
    this.nextBomb = Math.floor(between(this.random, BOMB.safePops, BOMB.every));
  }
}

export function poppersOf(garden: Garden): Popper[] {
  return everyOne(garden.world, garden.Popper);
}

export function targetOf(hole: Point): Point {
  return { x: hole.x, y: hole.y - TARGET_HEIGHT };
}

function scatterPlots(random: Random): Hole[] {
  let spots: Point[] = [];
  while (spots.length < MOST_HOLES) spots = throwSpots(random);
  return spots.map((spot) => ({ ...spot, letter: letterOf(spot, spots), emptySeconds: 0 }));
}

/** Early throws may leave too little room for the rest, and then it falls short. */
function throwSpots(random: Random): Point[] {
  const spots: Point[] = [];
  for (let thrown = 0; thrown < THROWS && spots.length < MOST_HOLES; thrown++) {
    const x = between(random, LAWN.left, LAWN.right);
    const y = between(random, LAWN.top, LAWN.bottom);
    if (spots.every((spot) => distance(spot, { x, y }) >= SPACING)) spots.push({ x, y });
  }
  return spots;
}

/** Keys lie on the keyboard as their holes lie on the lawn. */
function letterOf(spot: Point, spots: readonly Point[]): string {
  const rowOf = ({ y }: Point): number =>
    Math.floor(spots.filter((other) => other.y < y).length / KEY_ROWS[0].length);
  const row = rowOf(spot);
  return KEY_ROWS[row][spots.filter((other) => rowOf(other) === row && other.x < spot.x).length];
}
