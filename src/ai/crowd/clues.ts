import { gridOf } from '../../rules/grid';
import { NOBODY, type Seat } from '../../rules/position';
import type { CrowdBoard } from './crowd-board';
import { Threats } from './threats';

const LIMITS = 5;
const LACKS = 3;
/** Which rivals threaten a cell: nobody, only seats that move after the owner, or one that moves before it. */
const TIMINGS = 3;
const STRUCK_FIRST = 2;
const PLACES = 6;
const CROWD_SIZES = 4;
const FEW_CELLS = 7;
const FILLS = 3;
const HALF_FULL = 0.45;
const NEARLY_FULL = 0.7;
/** By the moves that a seat has left before the count, how near it is. */
const NEARNESS = [0, 1, 2, 3, 3, 4, 4, 4, 4, 4];
const FAR = 5;

// Where each family of clues starts. A change here needs new weights.
/** A cell, by its limit, what it lacks, who can take it, and who is building beside it. */
const OWNED = 0;
/** Another's cell, or an empty one, that the seat can strike first. */
const LOOT = OWNED + LIMITS * LACKS * TIMINGS * TIMINGS * 2;
const REACH = LOOT + 2 * (LACKS + 1);
/** The seat's place in the queue of turns. */
const PLACE = REACH + 2 * PLACES;
/** How many turns before the count the seat makes its last move. */
const FROM_LAST = PLACE + CROWD_SIZES * PLACES;
const CELLS = FROM_LAST + FAR * PLACES;
const SAFE_CELLS = CELLS + FEW_CELLS;
const FILL = SAFE_CELLS + FEW_CELLS;
const SPILLS = FILL + 1;
/** The most that a seat has besides those of cells. */
const CLUES_OF_A_SEAT = 8;

export const CLUE_COUNT = SPILLS + 1;
export const STAGE_COUNT = (FAR + 1) * FILLS * 2;

const PLAIN_BOARD_CELLS = 25;

/** What speaks for and against each seat of a position, as a list of clues and their amounts. */
export class Clues {
  readonly threats: Threats;
  /** What one cell amounts to: less on a larger board. */
  readonly cellAmount: number;
  /** A seat's clues run from `seat * stride` to `ends[seat]`. */
  readonly stride: number;
  readonly ends: Int32Array;
  readonly kinds: Uint16Array;
  readonly amounts: Float64Array;
  /** By seat, the stage of the game that it is in. */
  readonly stages: Uint8Array;

  private readonly safeCells: Int32Array;
  /** The most grains that the board holds at rest. */
  private readonly room: number;

  constructor(board: CrowdBoard) {
    const { cells, limit } = gridOf(board.rules);
    const { players } = board.rules;
    this.stride = board.size + CLUES_OF_A_SEAT;
    this.threats = new Threats(board);
    this.cellAmount = Math.sqrt(PLAIN_BOARD_CELLS / cells.length);
    this.ends = new Int32Array(players);
    this.kinds = new Uint16Array(this.stride * players);
    this.amounts = new Float64Array(this.stride * players);
    this.stages = new Uint8Array(players);
    this.safeCells = new Int32Array(players);
    this.room = cells.reduce((sum, cell) => sum + limit[cell] - 1, 0);
  }

  /** Reads an unfinished position. */
  gather(board: CrowdBoard): void {
    this.threats.survey(board);
    for (let seat = 0; seat < this.ends.length; seat++) this.ends[seat] = seat * this.stride;
    const fill = this.gatherCells(board) / this.room;
    for (let place = 0; place < this.threats.seatsLeft; place++)
      this.gatherSeat(board, place, fill);
  }

  /** Returns the number of grains on the board. */
  private gatherCells({ size, grains, owners, limit }: CrowdBoard): number {
    const { threats, cellAmount, safeCells } = this;
    const { strikers, builders, bits } = threats;
    let total = 0;
    for (let cell = 0; cell < size; cell++) {
      const owner = owners[cell];
      const seats = strikers[cell];
      const lacks = owner === NOBODY ? LACKS : Math.min(limit[cell] - grains[cell], LACKS) - 1;
      if (seats !== 0) {
        const striker = threats.soonestOf(seats);
        if (striker !== owner) this.add(striker, LOOT + 2 * lacks + (seats & 1), cellAmount);
      }
      if (owner === NOBODY) continue;
      const own = bits[owner];
      const danger = timingOf(seats, own);
      const shape = (limit[cell] - 2) * LACKS + lacks;
      const risks = (shape * TIMINGS + danger) * TIMINGS + timingOf(builders[cell], own);
      this.add(owner, OWNED + 2 * risks + (seats & own ? 1 : 0), cellAmount);
      if (danger !== STRUCK_FIRST) safeCells[owner]++;
      total += grains[cell];
    }
    return total;
  }

  private gatherSeat({ rules, played, counts }: CrowdBoard, place: number, fill: number): void {
    const { queue, seatsLeft, firstReach, lateReach } = this.threats;
    const seat = queue[place];
    const shownPlace = Math.min(place, PLACES - 1);
    const reachAmount = this.cellAmount / 4;
    if (firstReach[seat] > 0) this.add(seat, REACH + shownPlace, firstReach[seat] * reachAmount);
    if (lateReach[seat] > 0) {
      this.add(seat, REACH + PLACES + shownPlace, lateReach[seat] * reachAmount);
    }
    this.add(seat, PLACE + Math.min(seatsLeft - 2, CROWD_SIZES - 1) * PLACES + shownPlace, 1);
    if (counts[seat] < FEW_CELLS) this.add(seat, CELLS + counts[seat], 1);
    if (this.safeCells[seat] < FEW_CELLS) this.add(seat, SAFE_CELLS + this.safeCells[seat], 1);
    this.safeCells[seat] = 0;
    this.add(seat, FILL, 2 * fill);
    if (rules.topple === 'spill') this.add(seat, SPILLS, 1);

    // The turns after this seat's next, or less than none if it has no next.
    const later = rules.turns - played - place - 1;
    const movesLeft = later < 0 ? 0 : Math.floor(later / seatsLeft) + 1;
    const nearness = rules.turns === 0 || movesLeft >= NEARNESS.length ? FAR : NEARNESS[movesLeft];
    if (nearness < FAR) {
      const fromLast = Math.min((later + seatsLeft) % seatsLeft, PLACES - 1);
      this.add(seat, FROM_LAST + nearness * PLACES + fromLast, 1);
    }
    const fullness = Number(fill >= HALF_FULL) + Number(fill >= NEARLY_FULL);
    this.stages[seat] = (nearness * FILLS + fullness) * 2 + (seatsLeft > 3 ? 1 : 0);
  }

  private add(seat: Seat, kind: number, amount: number): void {
    const index = this.ends[seat]++;
    this.kinds[index] = kind;
    this.amounts[index] = amount;
  }
}

/** One of TIMINGS, for the rivals in a set of seats. An owner that will not move again is last. */
function timingOf(seats: number, own: number): number {
  if ((seats & ~own) === 0) return 0;
  return seats & (own - 1) ? STRUCK_FIRST : 1;
}
