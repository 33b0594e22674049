import type { Level } from '../core/levels';
import { createRandom } from '../core/random';
import type { Cell } from '../rules/grid';
import type { Position } from '../rules/position';
import { asTwoSided, hasTwoSeatsLeft } from './bitboard/two-sided';
import { candidatesFor } from './candidates';
import { crowdMove } from './crowd/crowd-move';
import { easyMove } from './easy';
import { MOST_MILLISECONDS, MOST_SIFTING_MILLISECONDS, LEVEL_LIMITS } from './levels';
import { mediumMove } from './medium';
import { deepen, rankByStaticScore } from './search/deepen';
import type { Searchers } from './searchers';

export interface MoveOrder {
  readonly level: Level;
  /** A point of the scale of strength, to play at in place of the level. */
  readonly rating?: number;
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

export interface SearchContext {
  readonly searchers: Searchers;
  /** In milliseconds. */
  readonly now: () => number;
}

export function chooseMove(
  { searchers, now }: SearchContext,
  position: Position,
  order: MoveOrder,
): Choice {
  const { level, movetime = Infinity } = order;
  const random = createRandom(order.seed);
  if (level === 'easy') return { cell: easyMove(position, random) };
  if (level === 'medium') return { cell: mediumMove(position, random) };
  if (!hasTwoSeatsLeft(position)) return crowdMove({ searchers, now }, position, order, random);

  const began = now();
  const deadline = began + Math.min(movetime, MOST_MILLISECONDS);
  const limits = LEVEL_LIMITS[level];
  const mostDepth = Math.min(limits.depth, order.depth ?? Infinity);
  // Only a search that the clock ends may build on earlier ones, since it cannot repeat anyway.
  const searcher = searchers.loaded(asTwoSided(position), mostDepth === Infinity, movetime);
  const mustStop = (): boolean => searcher.nodes >= limits.nodes || now() >= deadline;
  const mustHurry = (): boolean => searcher.isHeavy && now() >= began + MOST_SIFTING_MILLISECONDS;
  const candidates = candidatesFor(searcher.board, limits, random, mustHurry);

  if (mostDepth === 0 || candidates.length === 1) {
    const [{ cell }] = rankByStaticScore(searcher, candidates);
    return { cell, search: { depth: 1, nodes: candidates.length } };
  }
  const { cell, depth } = deepen(searcher, candidates, mostDepth, mustStop);
  return { cell, search: { depth: Math.max(1, depth), nodes: searcher.nodes + candidates.length } };
}
