import type { Cell } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';
import type { Pattern } from './vocabulary';

// A cell's kind is 0 when it is empty. Otherwise it is the grains that the cell lacks (1 to 3),
// plus KINDS_PER_SEAT for seat b. A pattern is a cell's place and kind with its neighbours' kinds.
export const EMPTY = 0;
export const READY = 1;
export const KINDS_PER_SEAT = 3;
const KINDS = 1 + 2 * KINDS_PER_SEAT;

/** Any four of these have a sum of their own, so a changed neighbour is one addition. */
export const NEIGHBOUR_CODES = Int32Array.of(0, 1, 5, 21, 55, 153, 368);
export const KIND_STEP = 4 * NEIGHBOUR_CODES[KINDS - 1] + 1;
export const PLACE_STEP = KINDS * KIND_STEP;

/** A place by its distances from the two nearest sides, each counted up to 2. */
const PLACES = [
  { distances: '00', limit: 2 },
  { distances: '01', limit: 3 },
  { distances: '02', limit: 3 },
  { distances: '11', limit: 4 },
  { distances: '12', limit: 4 },
  { distances: '22', limit: 4 },
];
export const PATTERN_SPACE = PLACES.length * PLACE_STEP;

export function placeOf({ cols, rows, limits }: RuleSet, cell: Cell): number {
  // A flat board's border cells are as roomy as the middle ones.
  if (limits === 'flat') return PLACES.length - 1;
  const col = cell % cols;
  const row = Math.floor(cell / cols);
  const across = Math.min(2, col, cols - 1 - col);
  const down = Math.min(2, row, rows - 1 - row);
  const distances = `${Math.min(across, down)}${Math.max(across, down)}`;
  return PLACES.findIndex((place) => place.distances === distances);
}

function swapSeats(kind: number): number {
  return kind === EMPTY ? EMPTY : 1 + ((kind - 1 + KINDS_PER_SEAT) % (2 * KINDS_PER_SEAT));
}

function indexOf(place: number, [kind, ...around]: readonly number[]): number {
  const start = place * PLACE_STEP + kind * KIND_STEP;
  return around.reduce((index, neighbour) => index + NEIGHBOUR_CODES[neighbour], start);
}

/** Every choice of `count` kinds, whatever their order. */
function groupsOfKinds(count: number, least: number = 0): number[][] {
  if (count === 0) return [[]];
  const firsts = [...Array(KINDS).keys()].slice(least);
  return firsts.flatMap((kind) => groupsOfKinds(count - 1, kind).map((rest) => [kind, ...rest]));
}

/** Patterns share a shape when they have the same kinds, in any place of one limit. */
function listPatterns(): Pattern[] {
  const shapes = new Map<string, number>();
  return PLACES.flatMap(({ limit }, place) => {
    const fits = (kind: number): boolean => (kind - 1) % KINDS_PER_SEAT < limit - 1;
    const cells = [...Array(KINDS).keys()].filter(fits);
    const groups = cells.flatMap((kind) => groupsOfKinds(limit).map((around) => [kind, ...around]));
    return groups.map((kinds): Pattern => {
      const shape = shapes.get(kinds.join()) ?? shapes.size;
      shapes.set(kinds.join(), shape);
      return { indices: [indexOf(place, kinds), indexOf(place, kinds.map(swapSeats))], shape };
    });
  });
}

/** In the order in which their weights are stored. */
export const PATTERNS: readonly Pattern[] = listPatterns();
