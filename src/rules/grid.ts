import { placesOf } from './map';
import type { RuleSet } from './variant';

/** A place's index in reading order: 0 is a1. Holes are counted too, so cells keep their names. */
export type Cell = number;

/** Where a grain goes that is sent over the side, or into a hole. */
export const NOWHERE: Cell = -1;

/** All that the rules know of a board. Its lists go by place. */
export interface Grid {
  /** The number of places, holes included. */
  readonly size: number;
  readonly cells: readonly Cell[];
  /** None for a hole. */
  readonly neighbours: readonly (readonly Cell[])[];
  /** The neighbour in each direction, or NOWHERE. Directions go in reading order. */
  readonly exits: readonly (readonly Cell[])[];
  /** The number of grains at which each cell is full; Infinity for a hole. */
  readonly limit: readonly number[];
  /** If so, every seat counts as having had a turn from the start. */
  readonly startsWithGrains: boolean;
}

type Step = readonly [across: number, down: number];

// prettier-ignore
const SQUARE_STEPS: readonly Step[] = [[0, -1], [-1, 0], [1, 0], [0, 1]];
/** From the first, third and so on of the rows; from the others, those above and below lie one further right. */
// prettier-ignore
const HEX_STEPS: readonly Step[] = [[-1, -1], [0, -1], [-1, 0], [1, 0], [-1, 1], [0, 1]];

/** An editor makes a new board at every stroke, so only the latest are remembered by name. */
const MOST_REMEMBERED = 64;
const byRules = new WeakMap<RuleSet, Grid>();
const byName = new Map<string, Grid>();

export function gridOf(rules: RuleSet): Grid {
  const known = byRules.get(rules);
  if (known) return known;
  const { cols, rows, limits, hex, wrap, map } = rules;
  const name = [cols, rows, limits, Boolean(hex), Boolean(wrap), map].join();
  const grid = byName.get(name) ?? createGrid(rules);
  if (byName.size >= MOST_REMEMBERED) byName.clear();
  byName.set(name, grid);
  byRules.set(rules, grid);
  return grid;
}

export function isCell(rules: RuleSet, place: Cell): boolean {
  return gridOf(rules).limit[place] < Infinity;
}

/** What fills a cell that has a neighbour in every direction. */
export function directionsOf({ hex }: RuleSet): number {
  return (hex ? HEX_STEPS : SQUARE_STEPS).length;
}

function createGrid(rules: RuleSet): Grid {
  const places = placesOf(rules);
  const isHole = (place: Cell): boolean => places[place] === 'hole';
  const exits = places.map((_, place) =>
    isHole(place) ? [] : placesAround(rules, place).map((next) => (isHole(next) ? NOWHERE : next)),
  );
  const neighbours = exits.map((around) => around.filter((next) => next !== NOWHERE));
  const limit = (rules.limits === 'edge' ? neighbours : exits).map((around, place) =>
    isHole(place) ? Infinity : around.length,
  );
  return {
    size: places.length,
    cells: [...places.keys()].filter((place) => !isHole(place)),
    neighbours,
    exits,
    limit,
    startsWithGrains: places.some((place) => typeof place === 'object'),
  };
}

function placesAround({ cols, rows, hex, wrap }: RuleSet, place: Cell): Cell[] {
  const fromRow = Math.floor(place / cols);
  return (hex ? HEX_STEPS : SQUARE_STEPS).map(([across, down]) => {
    const col = (place % cols) + across + (hex && down !== 0 ? fromRow % 2 : 0);
    const row = fromRow + down;
    if (wrap) return ((row + rows) % rows) * cols + ((col + cols) % cols);
    return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : NOWHERE;
  });
}
