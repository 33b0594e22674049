import type { Level } from '../core/levels';
import { createRandom } from '../core/random';
import type { Cell } from '../rules/grid';
import type { Position } from '../rules/position';
import { duelOf } from './bitboard/duel';
import { candidatesFor } from './candidates';
import { crowdEndingMove, isCrowdEnding } from './crowd-ending';
import { easyMove } from './easy';
import { MOST_MILLISECONDS, SIGHTS } from './levels';
import { mediumMove } from './medium';
import { deepen, rankByGlance } from './search/deepen';
import type { Searchers } from './searchers';

export interface MoveOrder {
  readonly level: Level;
  readonly seed: number;
  /** In milliseconds. Like `depth`, it caps the level's own budget. */
  readonly movetime?: number;
  readonly depth?: number;
}

export interface Choice {
  readonly cell: Cell;
  /** Missing where the level did not search. */
  readonly search?: { readonly depth: number; readonly nodes: number };
}

export interface Mind {
  readonly searchers: Searchers;
  /** In milliseconds. */
  readonly now: () => number;
}

export function chooseMove({ searchers, now }: Mind, position: Position, order: MoveOrder): Choice {
  const { level, movetime = Infinity } = order;
  const random = createRandom(order.seed);
  if (level === 'easy') return { cell: easyMove(position, random) };
  if (level === 'medium') return { cell: mediumMove(position, random) };

  const deadline = now() + Math.min(movetime, MOST_MILLISECONDS);
  const sight = SIGHTS[level];
  const mostDepth = Math.min(sight.depth, order.depth ?? Infinity);
  // Only a search that the clock ends may build on earlier ones, since it cannot repeat anyway.
  const searcher = searchers.loaded(duelOf(position), mostDepth === Infinity, movetime);
  const mustStop = (): boolean => searcher.nodes >= sight.nodes || now() >= deadline;
  const candidates = candidatesFor(searcher.board, sight, random);

  if (isCrowdEnding(position)) {
    const cells = candidates.map(({ cell }) => cell);
    return {
      cell: crowdEndingMove(position, cells, mustStop),
      search: { depth: 1, nodes: cells.length },
    };
  }
  if (mostDepth === 0 || candidates.length === 1) {
    const [{ cell }] = rankByGlance(searcher, candidates);
    return { cell, search: { depth: 1, nodes: candidates.length } };
  }
  const { cell, depth } = deepen(searcher, candidates, mostDepth, mustStop);
  return { cell, search: { depth, nodes: searcher.nodes + candidates.length } };
}
