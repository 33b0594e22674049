import { asTwoSided } from '../../ai/bitboard/two-sided';
import { chooseMove, type SearchContext } from '../../ai/choose-move';
import { deepen } from '../../ai/search/deepen';
import { PROVEN } from '../../ai/search/scores';
import { pick, type Random } from '../../core/random';
import { finalPosition, type Game } from '../../rules/game';
import type { Cell } from '../../rules/grid';
import { type Move, playMove } from '../../rules/move';
import {
  countCells,
  isOver,
  isReady,
  legalMoves,
  type Position,
  startPosition,
} from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { stealsOf } from '../line';
import { ideasOf } from './find-ideas';
import { mainLine } from './main-line';
import { Prover } from './prover';
import type { Puzzle } from './puzzle';

export const LONGEST_PUZZLE = 4;
const PLAYERS = ['tricky', 'hard', 'expert'] as const;
/** Each side needs this many cells for a position to look like a fight. */
const LEAST_CELLS = 2;
const SCOUT_NODES = 60_000;

export function engineGame(context: SearchContext, rules: RuleSet, random: Random): Game {
  const levels = [pick(random, PLAYERS), pick(random, PLAYERS)];
  const moves: Cell[] = [];
  let position = startPosition(rules);
  while (!isOver(position)) {
    const order = { level: levels[position.played % 2], seed: Math.floor(random() * 2 ** 31) };
    moves.push(chooseMove(context, position, order).cell);
    position = playMove(position, moves[moves.length - 1]).after;
  }
  return { rules, moves };
}

/** The puzzle in the game's last position, if it has one that is `wanted` by its length. */
export function puzzleAt(
  context: SearchContext,
  game: Game,
  wanted: (moves: number) => boolean,
): Puzzle | null {
  const position = finalPosition(game);
  if (Math.min(...countCells(position, 2)) < LEAST_CELLS || !looksWon(context, position))
    return null;
  const prover = new Prover(position);
  const moves = prover.shortestWin(LONGEST_PUZZLE);
  if (moves === null || !wanted(moves)) return null;
  const [solution, ...others] = prover.winningMoves(moves);
  return others.length > 0 ? null : puzzleOf(game, mainLine(position, solution, moves), moves);
}

export function puzzleOf(game: Game, line: readonly Move[], moves: number): Puzzle {
  const { status } = line[line.length - 1].after;
  const by = status.kind === 'won' && status.by === 'wipeout' ? 'wipeout' : 'count';
  return { game, solution: line[0].cell, moves, by, ideas: ideasOf(line) };
}

/** Higher for a solution that is quiet, or hidden among more tempting moves. */
export function difficultyOf({ game, solution }: Puzzle): number {
  const position = finalPosition(game);
  const steals = (cell: Cell): number => stealsOf(playMove(position, cell));
  const moves = legalMoves(position);
  const greedier = moves.filter((cell) => steals(cell) > steals(solution)).length;
  const topples = moves.filter((cell) => isReady(position, cell)).length;
  return (
    (steals(solution) === 0 ? 6 : 0) +
    3 * Math.min(greedier, 2) +
    topples +
    position.grains.length / 8
  );
}

/** The engine's quick search spares the exhaustive one most positions, which hold no win. */
function looksWon({ searchers }: SearchContext, position: Position): boolean {
  const searcher = searchers.loaded(asTwoSided(position), false);
  const candidates = legalMoves(position).map((cell) => ({ cell, noise: 0 }));
  return (
    deepen(searcher, candidates, 3 * LONGEST_PUZZLE, () => searcher.nodes > SCOUT_NODES).score >=
    PROVEN
  );
}
