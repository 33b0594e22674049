import type { Cell } from '../../rules/grid';
import { NOBODY } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { EMPTY, READY } from '../evaluation/patterns';
import { phaseOf } from '../evaluation/phases';
import type { WorthTables } from '../evaluation/worth-tables';
import { type JudgedBoard, type MoveKind, QUIET, STEAL, TOPPLE } from '../search/judged-board';
import { MAX_PLY, type TwoSidedPosition } from '../two-sided-board';
import { CellBoard } from './cell-board';
import {
  featureIndex,
  kindOf,
  READY_MASK,
  SEAT_BITS,
  SEAT_MASK,
  siteOf,
  SURROUNDING_STEPS,
  TEMPO,
} from './features';

/** Once a move changes one cell in this many, it is quicker to look at every cell afresh. */
const CELLS_PER_CHANGE = 4;

/** Any board, with every cell's feature kept up to date move by move. */
export class FeatureBoard implements JudgedBoard {
  readonly bare: CellBoard;
  readonly kinds: Uint8Array;
  /** By place, and then TEMPO. */
  readonly patterns: Int32Array;

  private readonly sites: Uint8Array;
  private readonly surroundings: Int32Array;
  /** The first frame holds the three arrays that moves change. Each move keeps a copy, to undo. */
  private readonly frames: Int32Array;
  private readonly frameLength: number;

  constructor(private readonly rules: RuleSet) {
    this.bare = new CellBoard(rules);
    const { size } = this.bare;
    const kindsStart = 2 * size + 1;
    this.frameLength = kindsStart + Math.ceil(size / Int32Array.BYTES_PER_ELEMENT);
    this.frames = new Int32Array((MAX_PLY + 2) * this.frameLength);
    this.surroundings = this.frames.subarray(0, size);
    this.patterns = this.frames.subarray(size, kindsStart).fill(TEMPO, size);
    this.kinds = new Uint8Array(
      this.frames.buffer,
      kindsStart * Int32Array.BYTES_PER_ELEMENT,
      size,
    );
    this.sites = Uint8Array.from({ length: size }, (_, cell) => siteOf(rules, cell));
  }

  load(position: TwoSidedPosition): void {
    this.bare.load(position);
    for (let cell = 0; cell < this.bare.size; cell++) this.followCell(cell);
    this.refreshAll();
  }

  play(cell: Cell): boolean {
    const { bare, frameLength } = this;
    if (bare.play(cell)) {
      bare.undo();
      return true;
    }
    this.frames.copyWithin(bare.ply * frameLength, 0, frameLength);
    this.followMove();
    return false;
  }

  undo(): void {
    const { bare, frameLength } = this;
    this.frames.copyWithin(0, bare.ply * frameLength, (bare.ply + 1) * frameLength);
    bare.undo();
  }

  tableFor(turn: number, worths: WorthTables): Int16Array {
    return worths.tableFor(phaseOf(this.rules, turn, this.bare.lastTurn), turn & 1);
  }

  worth(table: Int16Array): number {
    const { patterns } = this;
    let sum = 0;
    for (let slot = 0; slot < patterns.length; slot++) sum += table[patterns[slot]];
    return sum;
  }

  quietChange(table: Int16Array, cell: Cell, mover: number): number {
    const { bare, kinds, patterns, sites, surroundings } = this;
    const { limits } = bare;
    const { first, to } = bare.links;
    const next = kindOf(mover, bare.isFirstDrop() ? READY : limits[cell] - bare.grains[cell] - 1);
    const step = SURROUNDING_STEPS[next] - SURROUNDING_STEPS[kinds[cell]];
    let change = table[featureIndex(sites[cell], next, surroundings[cell])] - table[patterns[cell]];
    for (let link = first[cell]; step !== 0 && link < first[cell + 1]; link++) {
      const other = to[link];
      const index = featureIndex(sites[other], kinds[other], surroundings[other] + step);
      change += table[index] - table[patterns[other]];
    }
    return change;
  }

  nextMove(kind: MoveKind, from: Cell): Cell {
    const { bare, kinds } = this;
    const mover = bare.played & 1;
    const ready = kindOf(mover, READY);
    for (let cell = from; cell < bare.size; cell++) {
      if (kinds[cell] !== ready) {
        if (kind === QUIET && bare.isLegal(cell)) return cell;
      } else if (
        kind === TOPPLE ||
        (kind === STEAL && this.rivalsAround(cell, mover) & SEAT_MASK)
      ) {
        return cell;
      }
    }
    return bare.size;
  }

  touchesReadyRival(cell: Cell, mover: number): boolean {
    return (this.rivalsAround(cell, mover) & READY_MASK) !== 0;
  }

  private rivalsAround(cell: Cell, mover: number): number {
    return this.surroundings[cell] >> ((1 - mover) * SEAT_BITS);
  }

  private followMove(): void {
    const { changed, ends, ply, size } = this.bare;
    const start = ends[ply - 1];
    const end = ends[ply];
    for (let note = start; note < end; note++) this.followCell(changed[note]);
    if ((end - start) * CELLS_PER_CHANGE >= size) this.refreshAll();
    else for (let note = start; note < end; note++) this.refreshAround(changed[note]);
  }

  /** Brings a cell's kind up to date, and its neighbours' surroundings. */
  private followCell(cell: Cell): void {
    const { kinds, surroundings } = this;
    const { limits, grains, owners, links } = this.bare;
    const { first, to } = links;
    const kind =
      owners[cell] === NOBODY ? EMPTY : kindOf(owners[cell], limits[cell] - grains[cell]);
    const step = SURROUNDING_STEPS[kind] - SURROUNDING_STEPS[kinds[cell]];
    kinds[cell] = kind;
    if (step === 0) return;
    for (let link = first[cell], last = first[cell + 1]; link < last; link++) {
      surroundings[to[link]] += step;
    }
  }

  private refreshAround(cell: Cell): void {
    const { patterns, sites, kinds, surroundings } = this;
    const { first, to } = this.bare.links;
    patterns[cell] = featureIndex(sites[cell], kinds[cell], surroundings[cell]);
    for (let link = first[cell], last = first[cell + 1]; link < last; link++) {
      const other = to[link];
      patterns[other] = featureIndex(sites[other], kinds[other], surroundings[other]);
    }
  }

  private refreshAll(): void {
    const { patterns, sites, kinds, surroundings } = this;
    for (let cell = 0; cell < sites.length; cell++) {
      patterns[cell] = featureIndex(sites[cell], kinds[cell], surroundings[cell]);
    }
  }
}
