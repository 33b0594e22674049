import { type Cell, gridOf, isCell } from './grid';
import { placesOf } from './map';
import type { RuleSet } from './variant';

/** 0 is seat a, which moves first. */
export type Seat = number;

export const NOBODY: Seat = -1;

/** By place. A hole has no grains and no owner; a held cell has an owner and no grains. */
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
  const places = placesOf(rules);
  return {
    rules,
    grains: places.map((place) => (typeof place === 'object' ? place.grains : 0)),
    owners: places.map((place) => (typeof place === 'object' ? place.seat : NOBODY)),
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
  const { rules, owners, played } = position;
  if (isOver(position)) return false;
  if (owners[cell] !== NOBODY) return owners[cell] === seatToMove(position);
  return isCell(rules, cell) && !(rules.own && allHaveMoved(rules, played));
}

/** Whether every seat has had a turn, or counts as having had one. */
export function allHaveMoved(rules: RuleSet, played: number): boolean {
  return played >= rules.players || gridOf(rules).startsWithGrains;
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
