import { createRandom, pick, type Random } from '../../../../core/random';
import type { WallGrid } from '../../../../engine/darkness';
import { createGameWorld, type World } from '../../../../engine/world';
import { isTwoPeople, type Pair, pairOf, rivalOf, SIDES } from '../../../duel';
import type { Options, Side } from '../../../game';
import { createMaze, GATES, type Links, type Maze, setLink, type Way } from './maze';
import { createRunner, type Runner } from './runner';
import { CLOCK, REACH, type Role, TORCH_SCALE } from './tuning';
import { wallsOf } from './walls';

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

export interface Show {
  /** The round's clock has moved on a step. */
  tick(): void;
  flap(): void;
  caught(): void;
  escaped(): void;
}

export interface NightMaze {
  readonly world: World;
  readonly random: Random;
  readonly torchScale: number;
  readonly wins: [number, number];
  show?: Show;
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
    runners: pairOf((side) => createRunner(side === prey ? maze.preyStart : maze.hunterStart)),
    prints: new Map(),
    seconds: -CLOCK.ready,
    gap: Infinity,
    bolt: null,
    winner: null,
    secondsOver: 0,
  };
}

export function createState(seed: number, { seating, difficulty }: Options): NightMaze {
  const random = createRandom(seed);
  // A toss, since whoever is the prey first is also the prey in a decider.
  const round = createRound(random, 1, pick(random, SIDES));
  const torchScale = isTwoPeople(seating) ? TORCH_SCALE[difficulty] : 1;
  return { world: createGameWorld(seed), random, round, torchScale, wins: [0, 0] };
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
