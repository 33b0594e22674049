import { pick, type Random } from '../core/random';
import type { Cell } from '../rules/grid';
import { isReady, legalMoves, NOBODY, type Position } from '../rules/position';

const TOPPLE_CHANCE = 0.7;
const SPREAD_CHANCE = 0.5;

/** The three-rule opponent of docs/rules.md. */
export function mediumMove(position: Position, random: Random): Cell {
  const moves = legalMoves(position);
  const ready = moves.filter((cell) => isReady(position, cell));
  if (ready.length > 0 && random() < TOPPLE_CHANCE) return pick(random, ready);
  const empty = moves.filter((cell) => position.owners[cell] === NOBODY);
  if (empty.length > 0 && random() < SPREAD_CHANCE) return pick(random, empty);
  return pick(random, moves);
}
