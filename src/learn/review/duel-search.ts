import { losesAtOnce } from '../../ai/bitboard/tactics';
import { asTwoSided } from '../../ai/bitboard/two-sided';
import { isProven, wipeoutScore } from '../../ai/search/scores';
import type { Searcher } from '../../ai/search/searcher';
import type { Searchers } from '../../ai/searchers';
import type { Cell } from '../../rules/grid';
import { legalMoves, type Position } from '../../rules/position';
import { chancesOf, curveOf } from './chances';
import { bestChances, type Finding, LOST, WON } from './finding';
import { cutToLength, follow } from './follow';
import { longestResistance } from './resistance';
import { type ScoredMove, scoreMoves, topOf } from './score-moves';

/** Shares of a position's nodes: for a look at every move, and for a deep look at one. */
const SURVEY_SHARE = 0.3;
const DEEP_SHARE = 0.3;
/** How many moves get a deep look, unless all so far have turned out to lose. */
const DEEP_LOOKS = 3;
/** Before a move is blamed for a lost game, the way out gets this many times the nodes. */
const BLAME_FACTOR = 3;
const MOST_RESISTANCE_PLIES = 8;

/** The move that was made in a position, with what the search of the next one knows of it. */
export interface Sequel {
  readonly cell: Cell;
  readonly chances: number;
  readonly line: readonly Cell[];
}

/** One position's chances are the next one's, seen from the other side, so they never disagree. */
export function sequelOf(cell: Cell, later: Finding): Sequel {
  const chances = WON - bestChances(later);
  return { cell, chances, line: cutToLength([cell, ...later.bestLine], chances) };
}

/** Searches a position with two seats left. `played` is null in the last one of an unfinished game. */
export function searchDuel(
  searchers: Searchers,
  position: Position,
  played: Sequel | null,
  nodes: number,
): Finding {
  const searcher = searchers.loaded(asTwoSided(position), false);
  const worth = ({ score }: ScoredMove): number => chancesOf(score, curveOf(position));
  const surveyed = scoreMoves(searcher, legalMoves(position), nodes * SURVEY_SHARE);
  const others = surveyed.filter(({ cell }) => cell !== played?.cell);
  const deepNodes = nodes * DEEP_SHARE * (played?.chances === LOST ? BLAME_FACTOR : 1);
  const isRival = (move: ScoredMove): boolean => worth(move) > (played?.chances ?? LOST);
  const { sure, unsure } = lookDeeper(searcher, others, isRival, deepNodes);

  const chances = position.owners.map((): number | null => null);
  const ceiling = sure.length > 0 ? worth(topOf(sure)) : LOST;
  for (const move of sure) chances[move.cell] = worth(move);
  // A glance at a move is no ground for putting it above those that were looked at deeply.
  const glanceCeiling = Math.max(ceiling, played?.chances ?? LOST, LOST + 1);
  for (const move of unsure) chances[move.cell] = Math.min(worth(move), glanceCeiling);
  const lineFrom = ({ cell }: ScoredMove): Cell[] =>
    follow(searchers, position, cell, ceiling, nodes);
  if (!played) return { chances, bestLine: lineFrom(topOf(sure)), playedLine: [] };

  chances[played.cell] = played.chances;
  const finding = (bestLine: readonly Cell[]): Finding => ({
    chances,
    bestLine,
    playedLine: played.line,
  });
  if (sure.length === 0 || ceiling < played.chances) return finding(played.line);
  if (ceiling > played.chances) return finding(lineFrom(topOf(sure)));
  if (ceiling === WON) {
    const line = lineFrom(topOf(sure));
    return finding(line.length < played.line.length ? line : played.line);
  }
  if (ceiling > LOST) {
    // Whole percentages hide a difference, most of all near either end.
    const glanceAt = (cell: Cell): number => surveyed.find((it) => it.cell === cell)?.score ?? 0;
    const isAsGood = glanceAt(played.cell) >= glanceAt(topOf(sure).cell);
    return finding(isAsGood ? played.line : lineFrom(topOf(sure)));
  }

  const plies = Math.min(played.line.length, MOST_RESISTANCE_PLIES);
  const lasting = longestResistance(searcher.board.bare, legalMoves(position), plies, nodes);
  if (lasting.includes(played.cell)) return finding(played.line);
  return finding(lineFrom(topOf(sure.filter(({ cell }) => lasting.includes(cell)))));
}

/** Looks deeply at whichever move seems best, until one holds up or none could beat the one played. */
function lookDeeper(
  searcher: Searcher,
  surveyed: readonly ScoredMove[],
  isRival: (move: ScoredMove) => boolean,
  nodes: number,
): { sure: ScoredMove[]; unsure: ScoredMove[] } {
  const sure = surveyed.filter(({ score }) => isProven(score));
  const unsure = surveyed.filter(({ score }) => !isProven(score)).sort((a, b) => b.score - a.score);
  const limit = searcher.nodes + DEEP_LOOKS * nodes;
  for (let looks = 0; unsure.length > 0; looks++) {
    const [next] = unsure;
    const top = sure.length > 0 ? topOf(sure).score : -Infinity;
    const allLose = top < 0 && isProven(top);
    if (!allLose && (top >= next.score || looks >= DEEP_LOOKS || !isRival(next))) break;
    unsure.shift();
    sure.push(lookAt(searcher, next.cell, Math.min(nodes, limit - searcher.nodes)));
  }
  return { sure, unsure };
}

/** However few the nodes, a move that loses at once is seen to. */
function lookAt(searcher: Searcher, cell: Cell, nodes: number): ScoredMove {
  const { bare } = searcher.board;
  if (losesAtOnce(bare, cell)) return { cell, score: -wipeoutScore(bare.played + 2) };
  return scoreMoves(searcher, [cell], nodes)[0];
}
