import type { Tree } from './tree';

/** Reading the clock costs as much as judging a few small positions. */
const NODES_BETWEEN_READINGS = 64;
/** A tree never completes a depth, so a depth also stands for this many nodes, doubled at each step. */
const NODES_AT_DEPTH_0 = 100;

/** In milliseconds. */
export interface TimeBudget {
  readonly time: number;
  readonly elapsed: () => number;
}

/** Searches until the nodes or the time are spent, or the rest could not change the choice. */
export function growTree(
  tree: Tree,
  nodes: number,
  depth: number,
  { time, elapsed }: TimeBudget,
): void {
  const mostNodes = Math.min(nodes, NODES_AT_DEPTH_0 * 2 ** depth);
  const isClocked = nodes === Infinity && depth === Infinity;
  let nextReading = 0;
  while (tree.nodes < mostNodes && !tree.isFull()) {
    if (tree.nodes >= nextReading) {
      const spent = elapsed();
      if (spent >= time) return;
      // Only a search that the clock ends anyway may let it judge the effort: the others must repeat.
      if (tree.isDecided(isClocked ? spent / time : tree.nodes / mostNodes)) return;
      nextReading = tree.nodes + NODES_BETWEEN_READINGS;
    }
    tree.grow(depth);
  }
}
