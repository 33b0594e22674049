import { type Cell, gridOf } from './grid';
import type { RuleSet } from './rule-set';

/** 0 is seat a, which moves first. */
export type Seat = number;

export const NOBODY: Seat = -1;

export interface Board {
  readonly grains: readonly number[];
  readonly owners: readonly Seat[];
}

/** The rules end a game by a wipe-out or the count; the other endings are the players' own. */
export type Status =
  | { readonly kind: 'next'; readonly seat: Seat }
  | { readonly kind: 'won'; readonly seat: Seat; readonly by: 'wipeout' | 'count' | 'resignation' }
  | { readonly kind: 'draw'; readonly seats: readonly Seat[]; readonly by?: 'agreement' };

export interface Position extends Board {
  readonly rules: RuleSet;
  /** Grains placed so far. */
  readonly played: number;
  readonly status: Status;
}

export function startPosition(rules: RuleSet): Position {
  const { size } = gridOf(rules);
  return {
    rules,
    grains: Array.from({ length: size }, () => 0),
    owners: Array.from({ length: size }, () => NOBODY),
    played: 0,
    status: { kind: 'next', seat: 0 },
  };
}

/** NOBODY once the game is over. */
export function seatToMove({ status }: Position): Seat {
  return status.kind === 'next' ? status.seat : NOBODY;
}

export function isOver(position: Position): boolean {
  return position.status.kind !== 'next';
}

/** The winner, or the seats that drew; none while the game goes on. */
export function winnersOf(status: Status): readonly Seat[] {
  if (status.kind === 'next') return [];
  return status.kind === 'won' ? [status.seat] : status.seats;
}

export function isLegal(position: Position, cell: Cell): boolean {
  const owner = position.owners[cell];
  return !isOver(position) && (owner === NOBODY || owner === seatToMove(position));
}

export function legalMoves(position: Position): Cell[] {
  return [...position.owners.keys()].filter((cell) => isLegal(position, cell));
}

/** One grain short of full. */
export function isReady(position: Position, cell: Cell): boolean {
  return position.grains[cell] === gridOf(position.rules).limit[cell] - 1;
}

/** The number of cells that each seat owns. */
export function countCells({ owners }: Board, players: number): number[] {
  const counts = Array.from({ length: players }, () => 0);
  for (const owner of owners) if (owner !== NOBODY) counts[owner]++;
  return counts;
}
