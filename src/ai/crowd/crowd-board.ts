import { type Cell, gridOf } from '../../rules/grid';
import {
  allHaveMoved,
  countCells,
  NOBODY,
  type Position,
  type Seat,
  seatToMove,
} from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { type Links, linksOf } from '../general/links';

/** The rules for any number of seats on any board. There is no undo: a search copies, then plays. */
export class CrowdBoard {
  /** The number of places, holes included. */
  readonly size: number;
  readonly links: Links;
  /** 0 for a hole. */
  readonly limit: Int8Array;
  readonly grains: Int16Array;
  readonly owners: Int16Array;
  /** The number of cells that each seat owns. */
  readonly counts: Int16Array;
  played = 0;
  /** NOBODY once the game is over. */
  mover: Seat = 0;

  /** Holds `grains`, `owners` and `counts`, so that a copy is one call. */
  private readonly state: Int16Array;
  /** The value of `played` from which every seat counts as having had a turn. */
  private readonly openingTurns: number;
  private wave: Uint16Array;
  private nextWave: Uint16Array;

  constructor(readonly rules: RuleSet) {
    const grid = gridOf(rules);
    const { size } = grid;
    this.size = size;
    this.links = linksOf(grid);
    this.limit = Int8Array.from(grid.limit, (limit) => (limit < Infinity ? limit : 0));
    this.state = new Int16Array(2 * size + rules.players);
    this.grains = this.state.subarray(0, size);
    this.owners = this.state.subarray(size, 2 * size);
    this.counts = this.state.subarray(2 * size);
    this.openingTurns = allHaveMoved(rules, 0) ? 0 : rules.players;
    this.wave = new Uint16Array(size);
    this.nextWave = new Uint16Array(size);
  }

  load(position: Position): this {
    this.grains.set(position.grains);
    this.owners.set(position.owners);
    this.counts.set(countCells(position, this.rules.players));
    this.played = position.played;
    this.mover = seatToMove(position);
    return this;
  }

  copy(other: CrowdBoard): this {
    this.state.set(other.state);
    this.played = other.played;
    this.mover = other.mover;
    return this;
  }

  isOver(): boolean {
    return this.mover === NOBODY;
  }

  isLegal(cell: Cell): boolean {
    if (this.owners[cell] !== NOBODY) return this.owners[cell] === this.mover;
    return this.limit[cell] > 0 && !(this.rules.own && this.played >= this.openingTurns);
  }

  isReady(cell: Cell): boolean {
    return this.grains[cell] === this.limit[cell] - 1;
  }

  /** Whether a seat owns a cell or has yet to move. */
  isIn(seat: Seat): boolean {
    return this.counts[seat] > 0 || (seat >= this.played && this.played < this.openingTurns);
  }

  /** A seat's part of a finished game: 1 for a win, and an equal share of a draw. */
  shareOf(seat: Seat): number {
    let leaders = 0;
    for (const count of this.counts) {
      if (count > this.counts[seat]) return 0;
      if (count === this.counts[seat]) leaders++;
    }
    return 1 / leaders;
  }

  /** Plays a legal move. */
  play(cell: Cell): void {
    const { rules, grains, owners, limit, mover } = this;
    const opensReady = rules.own && this.played < this.openingTurns;
    grains[cell] = opensReady ? limit[cell] - 1 : grains[cell] + 1;
    if (owners[cell] === NOBODY) this.counts[mover]++;
    owners[cell] = mover;
    this.played++;
    if (grains[cell] === limit[cell]) this.topple(cell);

    let next = mover;
    do next = next + 1 === rules.players ? 0 : next + 1;
    while (!this.isIn(next));
    this.mover = next === mover || this.played === rules.turns ? NOBODY : next;
  }

  private topple(cell: Cell): void {
    const { rules, grains, owners, counts, limit, mover } = this;
    const { first, to } = this.links;
    const spills = rules.topple === 'spill';
    const mayWipeOut = this.played >= this.openingTurns;
    let rivalCells = -counts[mover];
    for (let seat = 0; seat < rules.players; seat++) rivalCells += counts[seat];

    this.wave[0] = cell;
    let length = 1;
    while (length > 0 && (rivalCells > 0 || !mayWipeOut)) {
      const { wave, nextWave } = this;
      for (let index = 0; index < length; index++) {
        const full = wave[index];
        grains[full] = spills ? 0 : grains[full] - limit[full];
        if (grains[full] > 0 || rules.hold) continue;
        owners[full] = NOBODY;
        counts[mover]--;
      }
      let nextLength = 0;
      for (let index = 0; index < length; index++) {
        for (let link = first[wave[index]]; link < first[wave[index] + 1]; link++) {
          const target = to[link];
          const owner = owners[target];
          if (owner !== mover) {
            owners[target] = mover;
            counts[mover]++;
            if (owner !== NOBODY) {
              counts[owner]--;
              rivalCells--;
            }
          }
          // Toppling leaves every cell short of full, so each passes its limit at most once.
          if (++grains[target] === limit[target]) nextWave[nextLength++] = target;
        }
      }
      this.wave = nextWave;
      this.nextWave = wave;
      length = nextLength;
    }
  }
}
