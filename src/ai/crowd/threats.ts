import type { Cell } from '../../rules/grid';
import { NOBODY, type Seat } from '../../rules/position';
import type { CrowdBoard } from './crowd-board';

/**
 * Who can strike where. A set of seats has one bit for each place in the queue of turns, the
 * mover's lowest, and leaves out those that will not move again before the count.
 */
export class Threats {
  /** The seats that are left, from the mover on. */
  readonly queue: Int8Array;
  seatsLeft = 0;
  /** By seat, its own bit. */
  readonly bits: Int32Array;
  /** By cell, the seats that can set off a group of ready cells that holds or touches it. */
  readonly strikers: Int32Array;
  /** By cell, the seats with a neighbour that is two grains short. */
  readonly builders: Int32Array;
  /** By seat, the most cells that one group reaches, of those that it can set off first. */
  readonly firstReach: Int32Array;
  /** The same for the groups that another seat can set off before it. */
  readonly lateReach: Int32Array;

  private readonly totals: Int32Array;
  /** By cell, one more than the first cell of the last group that reached it. */
  private readonly reachedBy: Int32Array;
  private readonly reached: Uint16Array;

  constructor({ size, rules: { players } }: CrowdBoard) {
    this.queue = new Int8Array(players);
    this.bits = new Int32Array(players);
    this.totals = new Int32Array(3 * size + 2 * players);
    this.strikers = this.totals.subarray(0, size);
    this.builders = this.totals.subarray(size, 2 * size);
    this.reachedBy = this.totals.subarray(2 * size, 3 * size);
    this.firstReach = this.totals.subarray(3 * size, 3 * size + players);
    this.lateReach = this.totals.subarray(3 * size + players);
    this.reached = new Uint16Array(size);
  }

  /** Reads an unfinished position. */
  survey(board: CrowdBoard): void {
    const { size, grains, owners, limit } = board;
    const { first, to } = board.links;
    const { builders, bits, reachedBy, totals } = this;
    // On a short array, a loop is faster than `fill`.
    for (let index = 0; index < totals.length; index++) totals[index] = 0;
    this.lineUp(board);
    for (let cell = 0; cell < size; cell++) {
      const owner = owners[cell];
      if (owner === NOBODY) continue;
      const lacks = limit[cell] - grains[cell];
      if (lacks === 1 && reachedBy[cell] === 0) this.traceGroup(board, cell);
      if (lacks !== 2) continue;
      for (let link = first[cell]; link < first[cell + 1]; link++)
        builders[to[link]] |= bits[owner];
    }
  }

  /** The seat that moves soonest, of a set that is not empty. */
  soonestOf(seats: number): Seat {
    return this.queue[31 - Math.clz32(seats & -seats)];
  }

  private lineUp(board: CrowdBoard): void {
    const { players, turns } = board.rules;
    let place = 0;
    let seat = board.mover;
    do {
      if (board.isIn(seat)) {
        this.bits[seat] = turns === 0 || board.played + place < turns ? 1 << place : 0;
        this.queue[place++] = seat;
      }
      seat = seat + 1 === players ? 0 : seat + 1;
    } while (seat !== board.mover);
    this.seatsLeft = place;
  }

  private traceGroup(board: CrowdBoard, start: Cell): void {
    const { first, to } = board.links;
    const { reached, reachedBy, strikers } = this;
    const mark = start + 1;
    let seats = 0;
    let reach = 1;
    reached[0] = start;
    reachedBy[start] = mark;
    for (let index = 0; index < reach; index++) {
      const cell = reached[index];
      if (!board.isReady(cell)) continue;
      seats |= this.bits[board.owners[cell]];
      for (let link = first[cell]; link < first[cell + 1]; link++) {
        if (reachedBy[to[link]] === mark) continue;
        reachedBy[to[link]] = mark;
        reached[reach++] = to[link];
      }
    }
    for (let index = 0; index < reach; index++) strikers[reached[index]] |= seats;
    for (let rest = seats; rest !== 0; rest &= rest - 1) {
      const best = rest === seats ? this.firstReach : this.lateReach;
      const seat = this.soonestOf(rest);
      if (reach > best[seat]) best[seat] = reach;
    }
  }
}
