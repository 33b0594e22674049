import { clamp } from '../core/geometry';
import { createRandom, type Random, shuffled } from '../core/random';
import { type Cell, gridOf } from '../rules/grid';
import { type Place, placesOf, withPlaces } from '../rules/map';
import { NOBODY, startPosition } from '../rules/position';
import type { RuleSet } from '../rules/rule-set';
import type { CustomSetup, Handicap } from './custom-setup';
import { seatSymmetries } from './symmetry';

// No cell that these fill touches a rival's, so that no first move can steal.

export const HANDICAP_SIZES = [1, 2, 3] as const;

/** The share of the room for it that each size of handicap fills. */
const HANDICAP_SHARES = [0.3, 0.55, 0.8];
/** Rivals who start with grains of their own are not cornered, so it takes more. */
const SHARES_AMONG_GRAINS = [0.7, 0.85, 1];
/** The share of all cells that a random start fills. */
const RANDOM_SHARE = 0.25;

export interface Opening {
  /** The rules to play by, with every starting grain in their map. */
  readonly rules: RuleSet;
  /** False where it was not asked for, or the board has no room for it. */
  readonly isRandom: boolean;
  /** The grains that the handicap adds; 0 where there is none, or no room for it. */
  readonly extraGrains: number;
}

export function openingOf({ rules: board, randomStart, handicap }: CustomSetup): Opening {
  const random = createRandom(randomStart ?? 0);
  const wantsRandom = randomStart !== undefined && !gridOf(board).startsWithGrains;
  const drawn = wantsRandom ? randomOpening(board, random, handicap) : null;
  const rules = drawn ?? board;
  const helped = handicap && withHandicap(rules, handicap, random);
  return { rules, extraGrains: 0, ...helped, isRandom: drawn !== null };
}

function randomOpening(board: RuleSet, random: Random, handicap?: Handicap): RuleSet | null {
  // A sparser start leaves room for the handicap.
  const share = handicap ? RANDOM_SHARE / 3 : RANDOM_SHARE;
  const cellsEach = Math.round((gridOf(board).cells.length * share) / board.players);
  // A ready cell would hand the first topple to the first seat.
  const grainsFor = (limit: number): number => 1 + Math.floor(random() * (limit - 2));
  return dealt(
    board,
    shuffled(random, gridOf(board).cells),
    Math.max(1, cellsEach),
    grainsFor,
    random,
  );
}

/** Up to `cellsEach` for every seat, alike in their grains and their number of neighbours. */
function dealt(
  board: RuleSet,
  order: readonly Cell[],
  cellsEach: number,
  grainsFor: (limit: number) => number,
  random: Random,
): RuleSet | null {
  const { neighbours, limit } = gridOf(board);
  const places = placesOf(board);
  const isClear = (cell: Cell, beside: readonly Cell[]): boolean =>
    [cell, ...neighbours[cell]].every((it) => places[it] === 'empty' && !beside.includes(it));

  /** Of the candidates in turn, a cell for each seat; fewer if there is no room. */
  const hand = (candidates: readonly Cell[]): Cell[] =>
    candidates.reduce<Cell[]>(
      (taken, cell) =>
        taken.length < board.players && isClear(cell, taken) ? [...taken, cell] : taken,
      [],
    );
  const symmetries = seatSymmetries(board) ?? [];
  const mirrored = (first: Cell): Cell[] => symmetries.flatMap((it) => it.get(first) ?? []);
  const alike = (first: Cell): Cell[] => {
    const others = order.filter((it) => neighbours[it].length === neighbours[first].length);
    return shuffled(random, hand([first, ...others]));
  };

  for (const candidatesFor of [mirrored, alike]) {
    let hands = 0;
    for (const first of order) {
      const taken = hand(candidatesFor(first));
      if (taken.length < board.players) continue;
      const grains = grainsFor(limit[first]);
      taken.forEach((cell, seat) => (places[cell] = { grains, seat }));
      if (++hands === cellsEach) break;
    }
    if (hands > 0) return withPlaces(board, places);
  }
  return null;
}

/** If one seat has grains, all must. A rival is soonest surrounded in a corner. */
function withOneGrainEach(board: RuleSet, random: Random): RuleSet | null {
  const { cells, neighbours } = gridOf(board);
  // Under flat limits, though, a chain towards a corner spills off the board.
  const sign = board.limits === 'edge' ? 1 : -1;
  const order = shuffled(random, cells).toSorted(
    (a, b) => sign * (neighbours[a].length - neighbours[b].length),
  );
  return dealt(board, order, 1, () => 1, random);
}

function withHandicap(
  board: RuleSet,
  { seat, size }: Handicap,
  random: Random,
): Omit<Opening, 'isRandom'> | null {
  const base = gridOf(board).startsWithGrains ? board : withOneGrainEach(board, random);
  if (!base) return null;

  const { limit } = gridOf(base);
  const places = placesOf(base);
  const grainsIn = (place: Place): number => (typeof place === 'object' ? place.grains : 0);
  const room = roomFor(base, seat);

  // Scattered grains are as soon stolen as used. What helps is ready cells around the rivals.
  const shares = base === board ? SHARES_AMONG_GRAINS : HANDICAP_SHARES;
  const share = shares[clamp(size, 1, HANDICAP_SIZES.length) - 1];
  let extraGrains = 0;
  for (const cell of room.slice(0, Math.ceil(room.length * share))) {
    extraGrains += limit[cell] - 1 - grainsIn(places[cell]);
    places[cell] = { grains: limit[cell] - 1, seat };
  }
  return extraGrains > 0 ? { rules: withPlaces(base, places), extraGrains } : null;
}

/**
 * The cells that a seat may start with ready, nearest to its rivals first. Each touches a cell that
 * is left empty, and so does each of those. A first chain therefore topples no cell twice and fills
 * no empty one, and so cannot reach a rival.
 */
function roomFor(board: RuleSet, seat: number): Cell[] {
  const { cells, neighbours } = gridOf(board);
  const { owners } = startPosition(board);
  const withNeighbours = (cell: Cell): Cell[] => [cell, ...neighbours[cell]];
  const rivals = cells.filter((cell) => owners[cell] !== NOBODY && owners[cell] !== seat);
  const moat = new Set(rivals.flatMap(withNeighbours));
  const nearestFirst = new Set(moat);
  for (const cell of nearestFirst) for (const next of neighbours[cell]) nearestFirst.add(next);

  const filled = new Set(cells.filter((cell) => owners[cell] === seat));
  const room: Cell[] = [];
  for (const cell of nearestFirst) {
    const touchesGap = (near: Cell): boolean =>
      neighbours[near].some((next) => next !== cell && !filled.has(next));
    if (moat.has(cell) || !neighbours[cell].flatMap(withNeighbours).every(touchesGap)) continue;
    filled.add(cell);
    room.push(cell);
  }
  return room;
}
