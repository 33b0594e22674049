import { type Cell, gridOf } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';
import { ONES, PLANES, SEAT_B, TWOS } from '../bitboard/bit-layout';
import { Bitboard } from '../bitboard/bitboard';
import { nextMove } from '../bitboard/next-move';
import type { JudgedBoard, MoveKind } from '../search/judged-board';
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

/**
 * A bitboard with every cell's pattern. Patterns catch up only when they are read, and only where
 * cells differ, so the search goes from one position to the next without passing their parent.
 */
export class PatternBoard implements JudgedBoard {
  readonly bare: Bitboard;

  private readonly kinds: Uint8Array;
  /** By cell, with a spare entry that stands for everything beyond the board's sides. */
  private readonly indices: Int32Array;
  /** The planes of the position that the two arrays above describe. */
  private readonly followed: Int32Array;
  private isBehind = false;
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
    this.followed = new Int32Array(this.bare.stride);
    this.indices = Int32Array.from([
      ...limit.map((_, cell) => placeOf(rules, cell) * PLACE_STEP),
      0,
    ]);
    this.limits = Uint8Array.from(limit);
    this.degrees = Uint8Array.from(neighbours, (around) => around.length);
    this.neighbours = Uint16Array.from(
      neighbours.flatMap((around) => [...around, size, size].slice(0, 4)),
    );
  }

  get patterns(): Int32Array {
    if (this.isBehind) this.catchUp();
    return this.indices;
  }

  load(position: TwoSidedPosition): void {
    this.bare.load(position);
    this.isBehind = true;
  }

  play(cell: Cell): boolean {
    const { bare } = this;
    if (bare.play(cell)) {
      bare.undo();
      return true;
    }
    this.isBehind = true;
    return false;
  }

  undo(): void {
    this.bare.undo();
    this.isBehind = true;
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

  nextMove(kind: MoveKind, from: Cell): Cell {
    return nextMove(this.bare, kind, from);
  }

  touchesReadyRival(cell: Cell, mover: number): boolean {
    this.catchUp();
    const around = this.neighbours.subarray(cell * 4, cell * 4 + this.degrees[cell]);
    const readyRival = READY + (1 - mover) * KINDS_PER_SEAT;
    return around.some((neighbour) => this.kinds[neighbour] === readyRival);
  }

  private catchUp(): void {
    const { followed } = this;
    const { planes, at, stride, layout } = this.bare;
    for (let slot = 0, first = 0; slot < stride; slot += PLANES, first += layout.cellsPerWord) {
      const ones = planes[at + slot + ONES];
      const twos = planes[at + slot + TWOS];
      const seatB = planes[at + slot + SEAT_B];
      let changed = ones ^ followed[slot + ONES];
      changed |= twos ^ followed[slot + TWOS];
      changed |= seatB ^ followed[slot + SEAT_B];
      followed[slot + ONES] = ones;
      followed[slot + TWOS] = twos;
      followed[slot + SEAT_B] = seatB;
      while (changed !== 0) {
        const bit = 31 - Math.clz32(changed);
        changed ^= 1 << bit;
        const grains = ((ones >> bit) & 1) + 2 * ((twos >> bit) & 1);
        this.setCell(first + bit, grains, (seatB >> bit) & 1);
      }
    }
    this.isBehind = false;
  }

  private setCell(cell: Cell, grains: number, owner: number): void {
    const { indices, neighbours, kinds } = this;
    const kind = grains === 0 ? EMPTY : this.limits[cell] - grains + owner * KINDS_PER_SEAT;
    const step = NEIGHBOUR_CODES[kind] - NEIGHBOUR_CODES[kinds[cell]];
    indices[cell] += (kind - kinds[cell]) * KIND_STEP;
    indices[neighbours[cell * 4]] += step;
    indices[neighbours[cell * 4 + 1]] += step;
    indices[neighbours[cell * 4 + 2]] += step;
    indices[neighbours[cell * 4 + 3]] += step;
    kinds[cell] = kind;
  }
}
