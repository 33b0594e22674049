import type { Random } from '../../core/random';
import type { Position } from '../../rules/position';
import { asTwoSided } from '../bitboard/two-sided';
import { candidatesFor } from '../candidates';
import type { Choice, MoveOrder, SearchContext } from '../choose-move';
import { LEVEL_LIMITS, MOST_MILLISECONDS, MOST_SIFTING_MILLISECONDS } from '../levels';
import { deepen, rankByStaticScore } from '../search/deepen';
import { isMultiSeatEnding, lastGrainWins, multiSeatEndingMove } from './multi-seat-ending';

/** The move of a searching level where three or more seats are left. */
export function crowdMove(
  { searchers, now }: SearchContext,
  position: Position,
  order: MoveOrder,
  random: Random,
): Choice {
  const { level, movetime = Infinity } = order;
  const began = now();
  const deadline = began + Math.min(movetime, MOST_MILLISECONDS);
  const limits = LEVEL_LIMITS[level === 'easy' || level === 'medium' ? 'tricky' : level];
  const mostDepth = Math.min(limits.depth, order.depth ?? Infinity);
  // Only a search that the clock ends may build on earlier ones, since it cannot repeat anyway.
  const searcher = searchers.loaded(asTwoSided(position), mostDepth === Infinity, movetime);
  const mustStop = (): boolean => searcher.nodes >= limits.nodes || now() >= deadline;
  const mustHurry = (): boolean => searcher.isHeavy && now() >= began + MOST_SIFTING_MILLISECONDS;
  const candidates = candidatesFor(searcher.board, limits, random, mustHurry);

  if (isMultiSeatEnding(position)) {
    const noticed = candidates.map(({ cell }) => cell);
    // The two-sided board counts nothing in a crowd, so it cannot have seen these.
    const wins = limits.seesWinsInOne ? lastGrainWins(position) : [];
    const cells = wins.length === 0 || wins.some((cell) => noticed.includes(cell)) ? noticed : wins;
    return {
      cell: multiSeatEndingMove(position, cells, mustStop),
      search: { depth: 1, nodes: cells.length },
    };
  }
  if (mostDepth === 0 || candidates.length === 1) {
    const [{ cell }] = rankByStaticScore(searcher, candidates);
    return { cell, search: { depth: 1, nodes: candidates.length } };
  }
  const { cell, depth } = deepen(searcher, candidates, mostDepth, mustStop);
  return { cell, search: { depth: Math.max(1, depth), nodes: searcher.nodes + candidates.length } };
}
