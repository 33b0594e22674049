import { scramble } from '../../core/random';
import { type Cell, gridOf } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';
import { MAX_PLY, type TwoSidedBoard, type TwoSidedPosition } from '../two-sided-board';
import {
  type BitLayout,
  bitLayoutOf,
  countBits,
  ONES,
  PLANES,
  SEAT_B,
  TOPPLED,
  TWOS,
} from './bit-layout';
import { manyWordChain } from './many-word-chain';
import { oneWordChain } from './one-word-chain';

/** A plain rectangle as a stack of bit planes. */
export class Bitboard implements TwoSidedBoard {
  readonly layout: BitLayout;
  readonly size: number;
  readonly planes: Int32Array;
  /** The length of one position in `planes`. */
  readonly stride: number;
  /** Where the present position starts in `planes`. */
  at = 0;
  played = 0;
  lastTurn = 0;

  private readonly wordOf: Uint8Array;
  private readonly bitOf: Int32Array;
  private readonly readyAt: Uint8Array;

  constructor(rules: RuleSet) {
    const { size, limit } = gridOf(rules);
    this.layout = bitLayoutOf(rules);
    const { cellsPerWord, words } = this.layout;
    this.size = size;
    this.stride = words * PLANES;
    this.planes = new Int32Array((MAX_PLY + 2) * this.stride);
    this.wordOf = Uint8Array.from(limit, (_, cell) => cell / cellsPerWord);
    this.bitOf = Int32Array.from(limit, (_, cell) => 1 << (cell % cellsPerWord));
    this.readyAt = Uint8Array.from(limit, (full) => full - 1);
  }

  load({ grains, owners, played, lastTurn }: TwoSidedPosition): void {
    this.at = 0;
    this.played = played;
    this.lastTurn = lastTurn;
    this.planes.fill(0, 0, this.stride);
    for (let cell = 0; cell < this.size; cell++) {
      const slot = this.wordOf[cell] * PLANES;
      if (grains[cell] & 1) this.planes[slot + ONES] |= this.bitOf[cell];
      if (grains[cell] & 2) this.planes[slot + TWOS] |= this.bitOf[cell];
      if (owners[cell] === 1) this.planes[slot + SEAT_B] |= this.bitOf[cell];
    }
  }

  play(cell: Cell): boolean {
    const { planes, stride, layout } = this;
    const topples = this.isReady(cell);
    const mover = this.played++ & 1;
    const at = (this.at += stride);
    for (let slot = at; slot < at + stride; slot += PLANES) {
      planes[slot + ONES] = planes[slot - stride + ONES];
      planes[slot + TWOS] = planes[slot - stride + TWOS];
      planes[slot + SEAT_B] = planes[slot - stride + SEAT_B];
      planes[slot + TOPPLED] = 0;
    }

    const word = this.wordOf[cell];
    const bit = this.bitOf[cell];
    if (topples) {
      return layout.words === 1
        ? oneWordChain(layout, planes, at, bit, mover)
        : manyWordChain(layout, planes, at, word, bit, mover);
    }
    const slot = at + word * PLANES;
    planes[slot + TWOS] |= planes[slot + ONES] & bit;
    planes[slot + ONES] ^= bit;
    if (mover) planes[slot + SEAT_B] |= bit;
    return false;
  }

  undo(): void {
    this.at -= this.stride;
    this.played--;
  }

  has(plane: number, cell: Cell): boolean {
    return (this.planes[this.at + this.wordOf[cell] * PLANES + plane] & this.bitOf[cell]) !== 0;
  }

  toppledInLastMove(cell: Cell): boolean {
    return this.has(TOPPLED, cell);
  }

  toppledInUndoneMove(cell: Cell): boolean {
    return this.has(this.stride + TOPPLED, cell);
  }

  grainsIn(cell: Cell): number {
    return (this.has(ONES, cell) ? 1 : 0) + (this.has(TWOS, cell) ? 2 : 0);
  }

  isReady(cell: Cell): boolean {
    return this.grainsIn(cell) === this.readyAt[cell];
  }

  isVacant(cell: Cell): boolean {
    return this.grainsIn(cell) === 0;
  }

  isLegal(cell: Cell): boolean {
    return this.has(SEAT_B, cell) === ((this.played & 1) === 1) || this.grainsIn(cell) === 0;
  }

  isFirstDrop(): boolean {
    return false;
  }

  isCounted(): boolean {
    return this.lastTurn !== 0 && this.played === this.lastTurn;
  }

  lead(): number {
    const { planes, at } = this;
    let leadOfA = 0;
    for (let slot = at; slot < at + this.stride; slot += PLANES) {
      const occupied = planes[slot + ONES] | planes[slot + TWOS];
      leadOfA += countBits(occupied) - 2 * countBits(planes[slot + SEAT_B]);
    }
    return this.played & 1 ? 0 - leadOfA : leadOfA;
  }

  hash(salt: number): number {
    const { planes, at } = this;
    let hash = salt ^ Math.imul(this.played, 0x9e3779b1);
    for (let slot = at; slot < at + this.stride; slot += PLANES) {
      hash = scramble(hash ^ planes[slot + ONES]);
      hash = scramble(hash ^ planes[slot + TWOS]);
      hash = scramble(hash ^ planes[slot + SEAT_B]);
    }
    return hash;
  }
}
