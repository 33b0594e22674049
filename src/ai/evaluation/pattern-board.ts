import { type Cell, gridOf } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';
import { ONES, PLANES, SEAT_B, TWOS } from '../bitboard/bit-layout';
import { Bitboard } from '../bitboard/bitboard';
import type { JudgedBoard } from '../search/judged-board';
import type { TwoSidedPosition } from '../two-sided-board';
import {
  EMPTY,
  KIND_STEP,
  KINDS_PER_SEAT,
  NEIGHBOUR_CODES,
  PLACE_STEP,
  placeOf,
  READY,
} from './patterns';
import { phaseOf } from './phases';
import type { WorthTables } from './worth-tables';

/** A bitboard that keeps every cell's pattern up to date, touching only what a move changes. */
export class PatternBoard implements JudgedBoard {
  readonly bare: Bitboard;
  readonly kinds: Uint8Array;
  /** By cell, with a spare entry that stands for everything beyond the board's sides. */
  readonly patterns: Int32Array;

  private readonly size: number;
  private readonly limits: Uint8Array;
  private readonly degrees: Uint8Array;
  /** Four for each cell, padded with the spare entry. */
  private readonly neighbours: Uint16Array;

  constructor(private readonly rules: RuleSet) {
    const { size, limit, neighbours } = gridOf(rules);
    this.bare = new Bitboard(rules);
    this.size = size;
    this.kinds = new Uint8Array(size);
    this.patterns = Int32Array.from([
      ...limit.map((_, cell) => placeOf(rules, cell) * PLACE_STEP),
      0,
    ]);
    this.limits = Uint8Array.from(limit);
    this.degrees = Uint8Array.from(neighbours, (around) => around.length);
    this.neighbours = Uint16Array.from(
      neighbours.flatMap((around) => [...around, size, size].slice(0, 4)),
    );
  }

  load(position: TwoSidedPosition): void {
    this.bare.load(position);
    position.grains.forEach((grains, cell) => this.setCell(cell, grains, position.owners[cell]));
  }

  play(cell: Cell): boolean {
    const { bare } = this;
    if (bare.play(cell)) {
      bare.undo();
      return true;
    }
    this.follow(bare.at - bare.stride);
    return false;
  }

  undo(): void {
    const { bare } = this;
    bare.undo();
    this.follow(bare.at + bare.stride);
  }

  tableFor(turn: number, worths: WorthTables): Int16Array {
    return worths.tableFor(phaseOf(this.rules, turn, this.bare.lastTurn), turn & 1);
  }

  worth(table: Int16Array): number {
    const { patterns, size } = this;
    let sum = 0;
    for (let cell = 0; cell < size; cell++) sum += table[patterns[cell]];
    return sum;
  }

  quietChange(table: Int16Array, cell: Cell, mover: number): number {
    const { patterns, neighbours } = this;
    const kind = this.kinds[cell];
    const next = kind === EMPTY ? this.limits[cell] - 1 + mover * KINDS_PER_SEAT : kind - 1;
    const step = NEIGHBOUR_CODES[next] - NEIGHBOUR_CODES[kind];
    let change = table[patterns[cell] + (next - kind) * KIND_STEP] - table[patterns[cell]];
    for (let side = cell * 4, end = side + this.degrees[cell]; side < end; side++) {
      const pattern = patterns[neighbours[side]];
      change += table[pattern + step] - table[pattern];
    }
    return change;
  }

  readyKind(seat: number): number {
    return READY + seat * KINDS_PER_SEAT;
  }

  /** On a plain rectangle, only the rival's cells are. */
  isBarred(cell: Cell, mover: number): boolean {
    const kind = this.kinds[cell];
    return mover ? kind !== EMPTY && kind <= KINDS_PER_SEAT : kind > KINDS_PER_SEAT;
  }

  touchesRival(cell: Cell, mover: number): boolean {
    for (let side = cell * 4, end = side + this.degrees[cell]; side < end; side++) {
      if (this.isBarred(this.neighbours[side], mover)) return true;
    }
    return false;
  }

  touchesReadyRival(cell: Cell, mover: number): boolean {
    const around = this.neighbours.subarray(cell * 4, cell * 4 + this.degrees[cell]);
    return around.some((neighbour) => this.kinds[neighbour] === this.readyKind(1 - mover));
  }

  /** Brings the patterns from the position that starts at `from` to the bitboard's present one. */
  private follow(from: number): void {
    const { planes, at, stride, layout } = this.bare;
    for (let slot = 0, first = 0; slot < stride; slot += PLANES, first += layout.cellsPerWord) {
      const ones = planes[at + slot + ONES];
      const twos = planes[at + slot + TWOS];
      const seatB = planes[at + slot + SEAT_B];
      let changed = ones ^ planes[from + slot + ONES];
      changed |= twos ^ planes[from + slot + TWOS];
      changed |= seatB ^ planes[from + slot + SEAT_B];
      while (changed !== 0) {
        const bit = 31 - Math.clz32(changed);
        changed ^= 1 << bit;
        const grains = ((ones >> bit) & 1) + 2 * ((twos >> bit) & 1);
        this.setCell(first + bit, grains, (seatB >> bit) & 1);
      }
    }
  }

  private setCell(cell: Cell, grains: number, owner: number): void {
    const { patterns, neighbours, kinds } = this;
    const kind = grains === 0 ? EMPTY : this.limits[cell] - grains + owner * KINDS_PER_SEAT;
    const step = NEIGHBOUR_CODES[kind] - NEIGHBOUR_CODES[kinds[cell]];
    patterns[cell] += (kind - kinds[cell]) * KIND_STEP;
    patterns[neighbours[cell * 4]] += step;
    patterns[neighbours[cell * 4 + 1]] += step;
    patterns[neighbours[cell * 4 + 2]] += step;
    patterns[neighbours[cell * 4 + 3]] += step;
    kinds[cell] = kind;
  }
}
