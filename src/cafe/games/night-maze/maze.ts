import { pick, type Random, shuffled } from '../../../core/random';
import type { Side } from '../../game';
import { beside, CELLS, DOWN, GATES, leads, type Links, PREY_STARTS, RIGHT } from './grid';
import { setLink, staysInside, stepsBetween, stepsTo, type Way, wayDown, waysOut } from './grid';
import { PLAN } from './tuning';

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
  readonly hunterStart: number;
}

export const INNER_EDGES: readonly Edge[] = CELLS.flatMap((cell): Edge[] => [
  { cell, way: RIGHT },
  { cell, way: DOWN },
]).filter(({ cell, way }) => staysInside(cell, way));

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
    return { paths, signs, flaps, hunterStart };
  }
}
