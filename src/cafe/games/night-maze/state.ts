import { CAT_COLORS } from '../../../art/palette';
import { createRandom, pick, type Random } from '../../../core/random';
import { type CatActor, createCatActor } from '../../../engine/cat-actor';
import type { Darkness, WallGrid } from '../../../engine/darkness';
import { createGameWorld, type World } from '../../../engine/world';
import { DUELISTS, isTwoPeople, type Pair, pairOf, rivalOf, SIDES } from '../../duel';
import type { Options, Seating, Side } from '../../game';
import { NIGHT } from './colors';
import { GATES, type Links, PREY_STARTS, setLink, type Way } from './grid';
import { ORIGIN, TILE, wallsOf } from './layout';
import { createMaze, type Maze } from './maze';
import { createRunner, type Runner } from './runner';
import { CLOCK, REACH, type Role, TORCH_SCALE } from './tuning';

/** Left by the prey as it goes out of a cell. */
export interface Print {
  readonly way: Way;
  readonly seconds: number;
}

export interface Round {
  /** From 1. */
  readonly number: number;
  readonly prey: Side;
  readonly maze: Maze;
  readonly walls: WallGrid;
  /** The paths, and the flaps that have not yet been used. */
  readonly preyLinks: Links;
  readonly runners: Pair<Runner>;
  /** The latest in each cell. */
  readonly prints: Map<number, Print>;
  /** Of the chase: below zero while the cats get ready, and stopped once there is a winner. */
  seconds: number;
  /** The steps between the cats, by the hunter's paths. */
  gap: number;
  /** From dawn, the steps to the gate for which the prey has bolted. */
  bolt: readonly number[] | null;
  winner: Side | null;
  secondsOver: number;
}

export interface NightMaze {
  readonly world: World;
  readonly random: Random;
  readonly seating: Seating;
  readonly torchScale: number;
  readonly wins: [number, number];
  readonly cats: Pair<CatActor>;
  readonly darkness: Darkness;
  round: Round;
}

export function createRound(random: Random, number: number, prey: Side): Round {
  const maze = createMaze(random, prey);
  const preyLinks = maze.paths.slice();
  for (const { cell, way } of maze.flaps) setLink(preyLinks, cell, way, true);
  return {
    number,
    prey,
    maze,
    preyLinks,
    walls: wallsOf(maze.paths),
    runners: pairOf((side) => createRunner(side === prey ? PREY_STARTS[prey] : maze.hunterStart)),
    prints: new Map(),
    seconds: -CLOCK.ready,
    gap: Infinity,
    bolt: null,
    winner: null,
    secondsOver: 0,
  };
}

export function createState(seed: number, { seating, difficulty }: Options): NightMaze {
  const world = createGameWorld(seed);
  const random = createRandom(seed);
  // A toss, since whoever is the prey first is also the prey in a decider.
  const round = createRound(random, 1, pick(random, SIDES));
  world.darkness = {
    walls: round.walls,
    origin: ORIGIN,
    tileSize: TILE,
    color: NIGHT,
    ambient: 0,
    torches: DUELISTS.map((cat) => ({ x: 0, y: 0, reach: 0, color: CAT_COLORS[cat] })),
  };
  return {
    world,
    random,
    seating,
    round,
    torchScale: isTwoPeople(seating) ? TORCH_SCALE[difficulty] : 1,
    wins: [0, 0],
    cats: pairOf((side) => createCatActor(world, DUELISTS[side], 'calm')),
    darkness: world.darkness,
  };
}

export function roleOf({ prey }: Round, side: Side): Role {
  return side === prey ? 'prey' : 'hunter';
}

export function linksOf(round: Round, side: Side): Links {
  return side === round.prey ? round.preyLinks : round.maze.paths;
}

/** In cells. */
export function reachOf({ round, torchScale }: NightMaze, side: Side): number {
  return REACH[roleOf(round, side)] * torchScale;
}

/** In time there are two, so that the hunter gains nothing by guarding one. */
export function openGates({ prey, seconds }: Round): readonly number[] {
  return seconds < CLOCK.backGate ? [GATES[prey]] : [GATES[prey], GATES[rivalOf(prey)]];
}
