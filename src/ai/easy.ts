import { pick, type Random } from '../core/random';
import type { Cell } from '../rules/grid';
import { cellsStolen, playMove } from '../rules/move';
import { legalMoves, type Position } from '../rules/position';

const QUALM_CHANCE = 0.5;

/** A kitten: it pats whichever cell it fancies, and often has not the heart to steal. */
export function easyMove(position: Position, random: Random): Cell {
  const moves = legalMoves(position);
  const fancied = pick(random, moves);
  const steals = cellsStolen(playMove(position, fancied)).length > 0;
  return steals && random() < QUALM_CHANCE ? pick(random, moves) : fancied;
}
