import type { Cell } from '../../rules/grid';
import { movesOf } from '../../ai/bitboard/tactics';
import type { Position } from '../../rules/position';
import { longestResistance } from './defence';
import { Prover } from './prover';

/** What exhaustive search can say for the seat to move. `moves` counts the winner's. */
export type Proof =
  | { readonly kind: 'wins'; readonly moves: number; readonly cells: readonly Cell[] }
  | { readonly kind: 'loses'; readonly moves: number; readonly longest: Cell }
  | { readonly kind: 'draws'; readonly cells: readonly Cell[] }
  | { readonly kind: 'open' };

/** Looks for a win of either seat within `most` of its own moves. */
export function prove(position: Position, most: number): Proof {
  const prover = new Prover(position);
  const legal = movesOf(prover.board);
  for (let moves = 0; moves <= most; moves++) {
    if (prover.winsWithin(moves)) return { kind: 'wins', moves, cells: prover.winningMoves(moves) };
    if (!legal.some((cell) => prover.defenceHolds(cell, moves))) {
      return { kind: 'loses', moves, longest: longestResistance(position, moves).reply };
    }
  }
  const { rules, played } = position;
  if (rules.turns === 0 || rules.turns - played > 2 * most) return { kind: 'open' };
  return { kind: 'draws', cells: legal.filter((cell) => prover.defenceHolds(cell, most)) };
}

/** A move that does as well as the proof says. */
export function provenMove(proof: Proof): Cell | null {
  if (proof.kind === 'open') return null;
  return proof.kind === 'loses' ? proof.longest : proof.cells[0];
}
