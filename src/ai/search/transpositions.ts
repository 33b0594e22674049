import type { Cell } from '../../rules/grid';
import { isProven, PROVEN } from './scores';

export const EXACT = 1;
export const AT_LEAST = 2;
export const AT_MOST = 3;
export const NO_ENTRY = 0;

/** Eight bytes each: 8 MB. */
const ENTRIES = 1 << 20;
/** As many as stay in the processor's cache, which a brief search gains more from than from room. */
const CACHED_ENTRIES = 1 << 16;
/** A move takes nine bits, which leaves five for depth. A deeper result passes for this deep. */
const DEEPEST = 31;

/** What the search has learned about positions, packed as score, move, depth and bound. */
export class Transpositions {
  private readonly slots = new Int32Array(2 * ENTRIES);
  private era = 0;
  private mask = ENTRIES - 1;

  resizeFor(brief: boolean): void {
    this.mask = (brief ? CACHED_ENTRIES : ENTRIES) - 1;
  }

  /** Voids every entry, without the cost of clearing them. */
  forget(): void {
    this.era++;
  }

  find(index: number, check: number): number {
    const slot = 2 * (index & this.mask);
    return this.slots[slot] === (check ^ this.era) ? this.slots[slot + 1] : NO_ENTRY;
  }

  store(index: number, check: number, entry: number): void {
    const slot = 2 * (index & this.mask);
    this.slots[slot] = check ^ this.era;
    this.slots[slot + 1] = entry;
  }
}

export function packEntry(score: number, move: Cell, depth: number, bound: number): number {
  return (score << 16) | (move << 7) | (Math.min(depth, DEEPEST) << 2) | bound;
}

export function scoreIn(entry: number): number {
  return entry >> 16;
}

export function moveIn(entry: number): Cell {
  return (entry >> 7) & 0x1ff;
}

/** Whether the entry's score answers a search of this depth and window. */
export function settles(entry: number, depth: number, alpha: number, beta: number): boolean {
  const score = scoreIn(entry);
  const deepEnough = ((entry >> 2) & DEEPEST) >= depth;
  // A forced result holds at any depth.
  switch (entry & 3) {
    case AT_LEAST:
      return score >= beta && (deepEnough || score >= PROVEN);
    case AT_MOST:
      return score <= alpha && (deepEnough || score <= -PROVEN);
    case EXACT:
      return deepEnough || isProven(score);
    default:
      return false;
  }
}
