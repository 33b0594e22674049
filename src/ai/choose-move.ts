import { type Level, LEVEL_RATINGS } from '../core/levels';
import { createRandom, pick, type Random } from '../core/random';
import type { Cell } from '../rules/grid';
import type { Position } from '../rules/position';
import { asTwoSided, hasTwoSeatsLeft } from './bitboard/two-sided';
import { candidatesFor } from './candidates';
import { facesCopycat, outwitCopycat } from './copycat';
import { crowdMove } from './crowd/crowd-move';
import { easyMove } from './easy';
import {
  NO_LIMITS,
  type LevelLimits,
  MOST_MILLISECONDS,
  MOST_SIFTING_MILLISECONDS,
  MOST_SURE_NODES,
} from './levels';
import { mediumMove } from './medium';
import { plainWins } from './plain-sense';
import { limitsAt } from './scale';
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

export function chooseMove(context: SearchContext, position: Position, order: MoveOrder): Choice {
  const random = createRandom(order.seed);
  const level = order.rating === undefined ? order.level : null;
  if (level === 'easy') return { cell: easyMove(position, random) };
  if (level === 'medium') return { cell: mediumMove(position, random) };
  if (!hasTwoSeatsLeft(position)) return crowdMove(context, position, order, random);
  const rating = order.rating ?? LEVEL_RATINGS[order.level];
  const limits = level === 'master' ? NO_LIMITS : limitsAt(rating, random);
  return duelMove(context, position, order, limits, random);
}

function duelMove(
  { searchers, now }: SearchContext,
  position: Position,
  { movetime = Infinity, depth: askedDepth = Infinity }: MoveOrder,
  limits: LevelLimits,
  random: Random,
): Choice {
  const began = now();
  const deadline = began + Math.min(movetime, MOST_MILLISECONDS);
  const mostDepth = Math.min(limits.nodes > 0 ? Infinity : limits.depth, askedDepth);
  // Only a search that the clock ends may build on earlier ones, since it cannot repeat anyway.
  const isTimed = limits.nodes === Infinity;
  const reusesEarlier = isTimed && mostDepth === Infinity;
  const searcher = searchers.loaded(asTwoSided(position), reusesEarlier, isTimed ? movetime : 0);
  const mustStop = (depthDone: number): boolean => {
    const nodes = Math.max(limits.nodes, depthDone < limits.depth ? MOST_SURE_NODES : 0);
    return searcher.nodes >= nodes || now() >= deadline;
  };
  const mustHurry = (): boolean => searcher.isHeavy && now() >= began + MOST_SIFTING_MILLISECONDS;

  const wins = limits.seesWinsInOne ? [] : plainWins(position, searcher.board.bare);
  if (wins.length > 0) return { cell: pick(random, wins), search: { depth: 1, nodes: 1 } };

  // Being copied makes anyone who takes care look at the whole board.
  const isCopied = limits.seesWinsInOne && facesCopycat(position);
  const noticed = isCopied ? { ...NO_LIMITS, noise: limits.noise } : limits;
  const candidates = candidatesFor(searcher.board, noticed, random, mustHurry);
  if ((mostDepth === 0 && !isCopied) || candidates.length === 1) {
    const [{ cell }] = rankByStaticScore(searcher, candidates);
    return { cell, search: { depth: 1, nodes: candidates.length } };
  }
  const { cell, depth } = isCopied
    ? outwitCopycat(searcher, position, candidates, Math.max(1, mostDepth), mustStop)
    : deepen(searcher, candidates, mostDepth, mustStop);
  return { cell, search: { depth: Math.max(1, depth), nodes: searcher.nodes + candidates.length } };
}
