import { distance, type Point } from '../../../../core/geometry';
import { rivalOf } from '../../../duel';
import type { Side } from '../../../game';
import { beside, leads, type Links, openLawn, pointOf, setLink, type Way, WAYS } from './maze';
import { linksOf, type NightMaze, openGates, type Print, reachOf, roleOf } from './state';
import type { Role } from './tuning';
import { isClear } from './walls';

/** The last of a torch's reach is too faint to make out a cell by. */
const USEFUL_REACH = 0.85;

export interface LitCell {
  readonly cell: number;
  /** A bit for each way by which this cat can leave it, and those among them that are flaps. */
  readonly ways: number;
  readonly flaps: number;
  readonly sign: Way | undefined;
  readonly print: Print | undefined;
}

/** What one torch shows. */
export interface View {
  readonly cells: readonly LitCell[];
  readonly rival: (Point & { readonly cell: number }) | null;
  /** Gates and the prey's start are in the same places in every maze, so they are no secret. */
  readonly gates: readonly number[];
  readonly preyStart: number;
}

/** The computer's only window on the game: its gauges, its own place, and its own torch. */
export interface Senses extends Point {
  readonly round: number;
  readonly role: Role;
  readonly seconds: number;
  readonly cell: number;
  look(): View;
}

export function sensesOf(play: NightMaze, side: Side): Senses {
  const { round } = play;
  const { x, y, cell } = round.runners[side];
  const role = roleOf(round, side);
  const look = (): View => shownTo(play, side);
  return { round: round.number, role, seconds: round.seconds, x, y, cell, look };
}

function shownTo(play: NightMaze, side: Side): View {
  const { round } = play;
  const { maze, walls, runners, prints } = round;
  const self = runners[side];
  const reach = reachOf(play, side) * USEFUL_REACH;
  const isLit = (at: Point): boolean => distance(self, at) < reach && isClear(walls, self, at);

  const lit = new Set([self.cell]);
  for (const cell of lit) {
    for (const way of WAYS) {
      const next = beside(cell, way);
      if (leads(maze.paths, cell, way) && !lit.has(next) && isLit(pointOf(next))) lit.add(next);
    }
  }
  const links = linksOf(round, side);
  const rival = runners[rivalOf(side)];
  return {
    cells: [...lit].map((cell) => ({
      cell,
      ways: links[cell],
      flaps: links[cell] & ~maze.paths[cell],
      sign: maze.signs.get(cell),
      print: prints.get(cell),
    })),
    rival: isLit(rival) ? { x: rival.x, y: rival.y, cell: rival.cell } : null,
    gates: openGates(round),
    preyStart: maze.preyStart,
  };
}

/** What the computer has learnt in one round. */
export interface Memory {
  /** Hopeful: a way is open until a hedge has been seen across it. */
  readonly links: Links;
  /** For each cell with an arrow, a bit for the arrow's way and for any flap. */
  readonly advice: Map<number, number>;
  /** The latest news of the other cat. */
  rival: { readonly cell: number; readonly seconds: number } | null;
}

const bitOf = (way: Way): number => 1 << way;

export function createMemory(): Memory {
  return { links: openLawn(), advice: new Map(), rival: null };
}

export function learn(memory: Memory, { cells, rival }: View, seconds: number): void {
  for (const { cell, ways, flaps, sign } of cells) {
    const hedges = memory.links[cell] & ~ways;
    for (const way of WAYS) if (hedges & bitOf(way)) setLink(memory.links, cell, way, false);
    if (sign !== undefined) memory.advice.set(cell, bitOf(sign) | flaps);
  }
  if (rival) memory.rival = { cell: rival.cell, seconds };
}

/** The freshest paw print tells where the prey went next. */
export function track(memory: Memory, { cells }: View): void {
  for (const { cell, print } of cells) {
    if (print && print.seconds > (memory.rival?.seconds ?? -Infinity))
      memory.rival = { cell: beside(cell, print.way), seconds: print.seconds };
  }
}
