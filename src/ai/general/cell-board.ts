import { createRandom, scramble } from '../../core/random';
import { type Cell, gridOf } from '../../rules/grid';
import { allHaveMoved, NOBODY } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { MAX_PLY, type TwoSidedBoard, type TwoSidedPosition } from '../two-sided-board';
import { type Links, linksOf } from './links';

const FRAMES = MAX_PLY + 2;
/** A settled cell's state is its grains, with its owner plus one in the bits above them. */
const GRAIN_BITS = 3;
const STATES = 3 << GRAIN_BITS;

const stateOf = (grains: number, owner: number): number => grains | ((owner + 1) << GRAIN_BITS);

/** Any board, cell by cell. A move notes what it changes, and so costs only as much as its chain. */
export class CellBoard implements TwoSidedBoard {
  readonly size: number;
  readonly links: Links;
  /** 0 for a hole. */
  readonly limits: Uint8Array;
  readonly grains: Uint8Array;
  readonly owners: Int8Array;
  /** The cells that moves have changed. Move number `ply` of the stack ends at `ends[ply]`. */
  readonly changed: Uint16Array;
  readonly ends = new Int32Array(FRAMES);
  ply = 0;
  played = 0;
  lastTurn = 0;

  private readonly keeps: boolean;
  private readonly holds: boolean;
  private readonly ownOnly: boolean;
  private firstDropsEnd = 0;
  /** Beside `changed`, the state that each cell had. */
  private readonly earlier: Uint8Array;
  /** Two for each ply: each seat's cells, and the halves of the position's key. */
  private readonly counts = new Int32Array(2 * FRAMES);
  private readonly keys = new Int32Array(2 * FRAMES);
  private readonly stateKeys: Int32Array;
  /** Every move has a stamp of its own, so that marks need no clearing. */
  private stamp = 0;
  private readonly stamps = new Int32Array(FRAMES);
  private readonly changeMarks: Int32Array;
  private readonly toppleMarks: Int32Array;
  /** Two halves, which take turns to hold the present wave and the next. */
  private readonly waves: Uint16Array;

  constructor(rules: RuleSet) {
    const grid = gridOf(rules);
    const { size } = grid;
    const random = createRandom(1);
    this.size = size;
    this.links = linksOf(grid);
    this.limits = Uint8Array.from(grid.limit, (limit) => (limit === Infinity ? 0 : limit));
    this.grains = new Uint8Array(size);
    this.owners = new Int8Array(size);
    this.changed = new Uint16Array(FRAMES * size);
    this.keeps = rules.topple === 'keep';
    this.holds = Boolean(rules.hold);
    this.ownOnly = Boolean(rules.own);
    this.earlier = new Uint8Array(FRAMES * size);
    this.stateKeys = Int32Array.from({ length: 2 * STATES * size }, () => random() * 2 ** 32);
    this.changeMarks = new Int32Array(size);
    this.toppleMarks = new Int32Array(FRAMES * size);
    this.waves = new Uint16Array(2 * size);
  }

  load({ rules, grains, owners, played, lastTurn }: TwoSidedPosition): void {
    this.ply = 0;
    this.played = played;
    this.lastTurn = lastTurn;
    // However many seats the rival stands for, each side has one first drop at most.
    const opens = this.ownOnly && !allHaveMoved(rules, played);
    this.firstDropsEnd = opens ? Math.min(rules.players, played + 2) : 0;
    this.grains.set(grains);
    this.owners.set(owners);
    this.counts.fill(0);
    this.keys.fill(0);
    this.stamp = 0;
    this.changeMarks.fill(0);
    this.toppleMarks.fill(0);
    owners.forEach((owner, cell) => {
      if (owner !== NOBODY) this.counts[owner]++;
      this.toggleKey(cell, stateOf(grains[cell], owner));
    });
  }

  play(cell: Cell): boolean {
    const { grains, counts, keys, ends } = this;
    const isFirstDrop = this.isFirstDrop();
    const mover = this.played++ & 1;
    const ply = ++this.ply;
    for (let slot = 2 * ply; slot < 2 * ply + 2; slot++) {
      counts[slot] = counts[slot - 2];
      keys[slot] = keys[slot - 2];
    }
    ends[ply] = ends[ply - 1];
    this.stamp = (this.stamp + 1) | 0;
    this.stamps[ply] = this.stamp;

    this.lift(cell);
    grains[cell] = isFirstDrop ? this.limits[cell] - 1 : grains[cell] + 1;
    if (grains[cell] === this.limits[cell] && this.chain(cell, mover)) return true;
    this.settle(mover);
    return false;
  }

  undo(): void {
    const { changed, earlier, grains, owners, ends } = this;
    const end = ends[this.ply--];
    for (let note = ends[this.ply]; note < end; note++) {
      grains[changed[note]] = earlier[note] & ((1 << GRAIN_BITS) - 1);
      owners[changed[note]] = (earlier[note] >> GRAIN_BITS) - 1;
    }
    this.played--;
  }

  toppledInLastMove(cell: Cell): boolean {
    return this.toppleMarks[this.ply * this.size + cell] === this.stamps[this.ply];
  }

  toppledInUndoneMove(cell: Cell): boolean {
    return this.toppleMarks[(this.ply + 1) * this.size + cell] === this.stamps[this.ply + 1];
  }

  isReady(cell: Cell): boolean {
    return this.grains[cell] + 1 === this.limits[cell];
  }

  isVacant(cell: Cell): boolean {
    return this.owners[cell] === NOBODY;
  }

  isLegal(cell: Cell): boolean {
    const owner = this.owners[cell];
    if (owner !== NOBODY) return owner === (this.played & 1) && !this.isFirstDrop();
    return this.limits[cell] !== 0 && (!this.ownOnly || this.isFirstDrop());
  }

  isFirstDrop(): boolean {
    return this.played < this.firstDropsEnd;
  }

  isCounted(): boolean {
    return this.lastTurn !== 0 && this.played === this.lastTurn;
  }

  lead(): number {
    const movers = 2 * this.ply + (this.played & 1);
    return this.counts[movers] - this.counts[movers ^ 1];
  }

  hash(salt: number): number {
    const { keys, ply } = this;
    const turn = salt ^ Math.imul(this.played, 0x9e3779b1);
    return scramble(scramble(turn ^ keys[2 * ply]) ^ keys[2 * ply + 1]);
  }

  /** Notes a cell that the move reaches, and takes it from its owner until the move settles. */
  private lift(cell: Cell): void {
    const owner = this.owners[cell];
    const note = this.ends[this.ply]++;
    this.changeMarks[cell] = this.stamp;
    this.changed[note] = cell;
    this.earlier[note] = stateOf(this.grains[cell], owner);
    if (owner !== NOBODY) this.counts[2 * this.ply + owner]--;
  }

  /** True on a wipe-out, which leaves the chain unfinished. */
  private chain(start: Cell, mover: number): boolean {
    const { grains, limits, waves, changeMarks, toppleMarks, stamp, size, keeps } = this;
    const { first, to } = this.links;
    const rivals = 2 * this.ply + 1 - mover;
    const marks = this.ply * size;
    waves[0] = start;
    for (let from = 0, end = 1; from < end;) {
      // Cells of one wave can be neighbours, so all topple before any grain lands.
      for (let slot = from; slot < end; slot++) {
        const cell = waves[slot];
        grains[cell] = keeps ? grains[cell] - limits[cell] : 0;
        toppleMarks[marks + cell] = stamp;
      }
      let nextEnd = size - from;
      for (let slot = from; slot < end; slot++) {
        const cell = waves[slot];
        for (let link = first[cell], last = first[cell + 1]; link < last; link++) {
          const target = to[link];
          if (changeMarks[target] !== stamp) this.lift(target);
          if (++grains[target] === limits[target]) waves[nextEnd++] = target;
        }
      }
      if (this.counts[rivals] === 0) return true;
      from = size - from;
      end = nextEnd;
    }
    return false;
  }

  /** Gives the mover what it has reached, less the cells that toppled empty and are not held. */
  private settle(mover: number): void {
    const { changed, earlier, grains, owners, ends, ply } = this;
    for (let note = ends[ply - 1]; note < ends[ply]; note++) {
      const cell = changed[note];
      const isOwned = this.holds || grains[cell] > 0;
      owners[cell] = isOwned ? mover : NOBODY;
      if (isOwned) this.counts[2 * ply + mover]++;
      this.toggleKey(cell, earlier[note]);
      this.toggleKey(cell, stateOf(grains[cell], owners[cell]));
    }
  }

  private toggleKey(cell: Cell, state: number): void {
    const slot = 2 * (cell * STATES + state);
    this.keys[2 * this.ply] ^= this.stateKeys[slot];
    this.keys[2 * this.ply + 1] ^= this.stateKeys[slot + 1];
  }
}
