import type { Point } from '../../../../core/geometry';
import { pick, type Random, shuffled } from '../../../../core/random';
import type { Pair } from '../../../duel';
import type { Side } from '../../../game';
import { PLAN } from './tuning';

export const COLUMNS = 9;
export const ROWS = 13;
export const CELLS: readonly number[] = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);

/** Quarter turns clockwise from the right. */
export type Way = 0 | 1 | 2 | 3;
export const Way = { right: 0, down: 1, left: 2, up: 3 } as const;
export const WAYS: readonly Way[] = Object.values(Way);
export const STRIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const CELL_STRIDES = STRIDES.map(({ x, y }) => x + y * COLUMNS);
const UNREACHED = CELLS.map(() => Infinity);

/** For each cell, one bit for each way that leads out of it. */
export type Links = Uint8Array;

const MIDDLE = (COLUMNS - 1) / 2;
/** By the side that is the prey: it starts at its own end, and runs for the other. */
export const PREY_STARTS: Pair<number> = [cellAt(MIDDLE, ROWS - 2), cellAt(MIDDLE, 1)];
export const GATES: Pair<number> = [cellAt(MIDDLE, 0), cellAt(MIDDLE, ROWS - 1)];

export function cellAt(x: number, y: number): number {
  return Math.round(y) * COLUMNS + Math.round(x);
}

export function pointOf(cell: number): Point {
  return { x: cell % COLUMNS, y: Math.floor(cell / COLUMNS) };
}

export function opposite(way: Way): Way {
  return WAYS[(way + 2) % 4];
}

export function beside(cell: number, way: Way): number {
  return cell + CELL_STRIDES[way];
}

export function leads(links: Links, cell: number, way: Way): boolean {
  return ((links[cell] >> way) & 1) === 1;
}

export function waysOut(links: Links, cell: number): Way[] {
  return WAYS.filter((way) => leads(links, cell, way));
}

export function setLink(links: Links, cell: number, way: Way, open: boolean): void {
  const set = (at: number, bit: number): void => {
    links[at] = open ? links[at] | bit : links[at] & ~bit;
  };
  set(cell, 1 << way);
  set(beside(cell, way), 1 << opposite(way));
}

/**
 * The steps from each cell to the nearest goal; Infinity where there is no way. With `until`, the
 * search stops at that cell, and knows only those that are nearer.
 */
export function stepsTo(goals: readonly number[], links: Links, until?: number): number[] {
  const steps = UNREACHED.slice();
  const queue = [...goals];
  for (const goal of goals) steps[goal] = 0;
  for (const cell of queue) {
    if (cell === until) break;
    for (const way of WAYS) {
      const from = cell - CELL_STRIDES[way];
      if (from < 0 || from >= steps.length) continue;
      if (steps[from] !== Infinity || !leads(links, from, way)) continue;
      steps[from] = steps[cell] + 1;
      queue.push(from);
    }
  }
  return steps;
}

export function stepsBetween(from: number, to: number, links: Links): number {
  return stepsTo([to], links, from)[from];
}

/** The way that leads a step nearer, if there is one. */
export function wayDown(steps: readonly number[], links: Links, cell: number): Way | undefined {
  return WAYS.find((way) => leads(links, cell, way) && steps[beside(cell, way)] < steps[cell]);
}

export interface Edge {
  readonly cell: number;
  readonly way: Way;
}

export interface Maze {
  /** A spanning tree. */
  readonly paths: Links;
  /** Doors in hedges, which give the prey alone the loops that a tree lacks. */
  readonly flaps: readonly Edge[];
  /** Arrows on the ground at some junctions, which point along the path to the gate. */
  readonly signs: ReadonlyMap<number, Way>;
  readonly preyStart: number;
  readonly hunterStart: number;
}

export const INNER_EDGES: readonly Edge[] = CELLS.flatMap((cell): Edge[] => [
  ...(pointOf(cell).x < COLUMNS - 1 ? [{ cell, way: Way.right }] : []),
  ...(pointOf(cell).y < ROWS - 1 ? [{ cell, way: Way.down }] : []),
]);

/** With no hedge at all. */
export function openLawn(): Links {
  const links = new Uint8Array(CELLS.length);
  for (const { cell, way } of INNER_EDGES) setLink(links, cell, way, true);
  return links;
}

/** Kruskal's algorithm: hedges fall in random order, unless their two sides are joined already. */
function carve(random: Random): Links {
  const paths = new Uint8Array(CELLS.length);
  const parents = [...CELLS];
  const rootOf = (cell: number): number =>
    parents[cell] === cell ? cell : (parents[cell] = rootOf(parents[cell]));
  for (const { cell, way } of shuffled(random, INNER_EDGES)) {
    const here = rootOf(cell);
    const there = rootOf(beside(cell, way));
    if (here === there) continue;
    parents[here] = there;
    setLink(paths, cell, way, true);
  }
  return paths;
}

function cutFlaps(random: Random, paths: Links, prey: Side, hunterStart: number): Edge[] {
  const flaps: Edge[] = [];
  const links = paths.slice();
  for (const edge of shuffled(random, INNER_EDGES)) {
    const { cell, way } = edge;
    if (flaps.length === PLAN.flaps) break;
    if (leads(links, cell, way)) continue;
    if (stepsBetween(cell, beside(cell, way), links) < PLAN.leastDetour) continue;
    setLink(links, cell, way, true);
    // No flap may make the escape trivial, or lead the prey straight into the hunter's arms.
    const steps = stepsTo([PREY_STARTS[prey]], links, GATES[prey]);
    const isFair =
      steps[GATES[prey]] >= PLAN.shortestShortCut && steps[hunterStart] >= PLAN.leastGap;
    if (isFair) flaps.push(edge);
    else setLink(links, cell, way, false);
  }
  return flaps;
}

function paintSigns(random: Random, paths: Links, toGate: readonly number[]): Map<number, Way> {
  const signs = new Map<number, Way>();
  for (const cell of CELLS) {
    const way = wayDown(toGate, paths, cell);
    const isJunction = waysOut(paths, cell).length > 2;
    if (way !== undefined && isJunction && random() < PLAN.signs) signs.set(cell, way);
  }
  return signs;
}

/** Carves mazes until one has an escape of a fair length, and a fair start for the hunter. */
export function createMaze(random: Random, prey: Side): Maze {
  for (;;) {
    const paths = carve(random);
    const toGate = stepsTo([GATES[prey]], paths);
    const escape = toGate[PREY_STARTS[prey]];
    if (escape < PLAN.shortestEscape || escape > PLAN.longestEscape) continue;
    const toPrey = stepsTo([PREY_STARTS[prey]], paths);
    // In a tree, a cell that is further from the gate cannot lie on the prey's path to it.
    const starts = CELLS.filter(
      (cell) =>
        toGate[cell] > escape && toPrey[cell] >= PLAN.leastGap && toPrey[cell] <= PLAN.mostGap,
    );
    if (starts.length === 0) continue;
    const signs = paintSigns(random, paths, toGate);
    const hunterStart = pick(random, starts);
    const flaps = cutFlaps(random, paths, prey, hunterStart);
    return { paths, signs, flaps, preyStart: PREY_STARTS[prey], hunterStart };
  }
}
