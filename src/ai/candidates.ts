import { type Random, shuffled } from '../core/random';
import type { Cell } from '../rules/grid';
import { losesAtOnce, movesOf, winsAtOnce } from './bitboard/tactics';
import type { LevelLimits } from './levels';
import { isGift } from './plain-sense';
import type { Candidate } from './search/deepen';
import { type JudgedBoard, STEAL } from './search/judged-board';
import { SCORE_PER_LOGIT } from './search/scores';

/** The moves of the loaded position that a level gets as far as thinking about. */
export function candidatesFor(
  board: JudgedBoard,
  limits: LevelLimits,
  random: Random,
  mustHurry: () => boolean = () => false,
): Candidate[] {
  const { bare } = board;
  const moves = shuffled(
    random,
    limits.seesWinsInOne ? soundMoves(board, mustHurry) : movesOf(bare),
  );
  const isSteal = (cell: Cell): boolean => board.nextMove(STEAL, cell) === cell;
  const steals = moves.filter(isSteal);
  const others = moves.filter((cell) => !isSteal(cell));
  // Gifts come last, and only a level that looks at the reply can tell a sound sacrifice.
  const gifts = others.filter((cell) => isGift(board, cell));
  const kept = others.filter((cell) => !isGift(board, cell));
  const quiet = limits.depth === 0 && kept.length > 0 ? kept : [...kept, ...gifts];
  const noticed = [...steals.slice(0, limits.steals), ...quiet.slice(0, limits.others)];
  return (noticed.length > 0 ? noticed : steals.slice(0, 1)).map((cell) => ({
    cell,
    noise: Math.floor(random() * limits.noise * SCORE_PER_LOGIT),
  }));
}

/**
 * The wins in one if there are any; else the moves that allow none; else all. In a hurry, the
 * moves not yet looked at pass for safe.
 */
function soundMoves({ bare }: JudgedBoard, mustHurry: () => boolean): Cell[] {
  const moves = movesOf(bare);
  const wins = moves.filter((cell) => winsAtOnce(bare, cell));
  if (wins.length > 0) return wins;
  const safe = moves.filter((cell) => mustHurry() || !losesAtOnce(bare, cell));
  return safe.length > 0 ? safe : moves;
}
