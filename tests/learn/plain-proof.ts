import { playMove } from '../../src/rules/move';
import { isOver, legalMoves } from '../../src/rules/position';

/** The definition in docs/puzzles.md, on the plain rules alone. */
export function forcesWin(position, attacker, movesLeft, known = new Map()) {
  const { status } = position;
  if (isOver(position)) return status.kind === 'won' && status.seat === attacker;
  const attacking = status.seat === attacker;
  if (attacking && movesLeft === 0) return false;
  const key = `${movesLeft} ${position.played} ${position.grains.join('')} ${position.owners.join('')}`;
  if (!known.has(key)) {
    const fullestFirst = legalMoves(position).sort(
      (a, b) => position.grains[b] - position.grains[a],
    );
    const wins = (cell) =>
      forcesWin(playMove(position, cell).after, attacker, movesLeft - Number(attacking), known);
    known.set(key, attacking ? fullestFirst.some(wins) : fullestFirst.every(wins));
  }
  return known.get(key);
}

/** Every first move that wins within `moves`, and whether any wins sooner. */
export function plainProof(position, moves) {
  const attacker = position.status.seat;
  const known = new Map();
  const winning = legalMoves(position).filter((cell) =>
    forcesWin(playMove(position, cell).after, attacker, moves - 1, known),
  );
  return { winning, sooner: forcesWin(position, attacker, moves - 1, known) };
}
