import type { Cell } from '../../rules/grid';
import { NOBODY } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { EMPTY, READY } from '../evaluation/patterns';
import type { JudgedBoard } from '../search/judged-board';
import type { TwoSidedPosition } from '../two-sided-board';
import { CellBoard } from './cell-board';
import { FEATURE_WEIGHTS, type FeatureWeights, type Stage, stageOf } from './feature-weights';
import {
  featureIndex,
  featureTable,
  kindOf,
  READY_MASK,
  SEAT_BITS,
  SEAT_MASK,
  SURROUNDING_STEPS,
} from './features';

/** Any board, with every cell's feature and their summed weights kept up to date move by move. */
export class FeatureBoard implements JudgedBoard {
  readonly bare: CellBoard;
  readonly kinds: Uint8Array;
  readonly patterns: Int32Array;

  private readonly surroundings: Int32Array;
  private readonly tablesByStage: Readonly<Record<Stage, readonly Int16Array[]>>;
  /** For each seat, the table and the position's worth if it is to move. */
  private tableOfA: Int16Array;
  private tableOfB: Int16Array;
  private worthToA = 0;
  private worthToB = 0;

  constructor(rules: RuleSet, weights: FeatureWeights = FEATURE_WEIGHTS) {
    this.bare = new CellBoard(rules);
    this.kinds = new Uint8Array(this.bare.size);
    this.patterns = new Int32Array(this.bare.size);
    this.surroundings = new Int32Array(this.bare.size);
    const tablesOf = (stage: Stage): Int16Array[] =>
      [0, 1].map((mover) => featureTable(weights[stage], mover));
    this.tablesByStage = { open: tablesOf('open'), nearCount: tablesOf('nearCount') };
    [this.tableOfA, this.tableOfB] = this.tablesByStage.open;
  }

  /** The stage of the loaded position holds for the whole search. */
  load(position: TwoSidedPosition): void {
    this.bare.load(position);
    const stage = stageOf(position.played, position.lastTurn);
    [this.tableOfA, this.tableOfB] = this.tablesByStage[stage];
    this.kinds.fill(EMPTY);
    this.patterns.fill(0);
    this.surroundings.fill(0);
    this.worthToA = 0;
    this.worthToB = 0;
    for (let cell = 0; cell < this.bare.size; cell++) this.followCell(cell);
  }

  play(cell: Cell): boolean {
    const { bare } = this;
    if (bare.play(cell)) {
      bare.undo();
      return true;
    }
    this.followMove(bare.ply);
    return false;
  }

  undo(): void {
    this.bare.undo();
    this.followMove(this.bare.ply + 1);
  }

  tableFor(turn: number): Int16Array {
    return turn & 1 ? this.tableOfB : this.tableOfA;
  }

  worth(table: Int16Array): number {
    return table === this.tableOfA ? this.worthToA : this.worthToB;
  }

  quietChange(table: Int16Array, cell: Cell, mover: number): number {
    const { bare, kinds, patterns, surroundings } = this;
    const { limits } = bare;
    const { first, to } = bare.links;
    const next = kindOf(mover, bare.isFirstDrop() ? READY : limits[cell] - bare.grains[cell] - 1);
    const step = SURROUNDING_STEPS[next] - SURROUNDING_STEPS[kinds[cell]];
    let change =
      table[featureIndex(limits[cell], next, surroundings[cell])] - table[patterns[cell]];
    for (let link = first[cell]; step !== 0 && link < first[cell + 1]; link++) {
      const other = to[link];
      const index = featureIndex(limits[other], kinds[other], surroundings[other] + step);
      change += table[index] - table[patterns[other]];
    }
    return change;
  }

  readyKind(seat: number): number {
    return kindOf(seat, READY);
  }

  isBarred(cell: Cell): boolean {
    return !this.bare.isLegal(cell);
  }

  touchesRival(cell: Cell, mover: number): boolean {
    return (this.rivalsAround(cell, mover) & SEAT_MASK) !== 0;
  }

  touchesReadyRival(cell: Cell, mover: number): boolean {
    return (this.rivalsAround(cell, mover) & READY_MASK) !== 0;
  }

  private rivalsAround(cell: Cell, mover: number): number {
    return this.surroundings[cell] >> ((1 - mover) * SEAT_BITS);
  }

  /** Catches up with the cells of move number `ply` of the stack, just played or just undone. */
  private followMove(ply: number): void {
    const { changed, ends } = this.bare;
    for (let note = ends[ply - 1]; note < ends[ply]; note++) this.followCell(changed[note]);
  }

  private followCell(cell: Cell): void {
    const { kinds, surroundings } = this;
    const { limits, grains, owners, links } = this.bare;
    const kind =
      owners[cell] === NOBODY ? EMPTY : kindOf(owners[cell], limits[cell] - grains[cell]);
    const step = SURROUNDING_STEPS[kind] - SURROUNDING_STEPS[kinds[cell]];
    kinds[cell] = kind;
    this.reweigh(cell);
    if (step === 0) return;
    for (let link = links.first[cell]; link < links.first[cell + 1]; link++) {
      surroundings[links.to[link]] += step;
      this.reweigh(links.to[link]);
    }
  }

  private reweigh(cell: Cell): void {
    const before = this.patterns[cell];
    const index = featureIndex(this.bare.limits[cell], this.kinds[cell], this.surroundings[cell]);
    this.patterns[cell] = index;
    this.worthToA += this.tableOfA[index] - this.tableOfA[before];
    this.worthToB += this.tableOfB[index] - this.tableOfB[before];
  }
}
