import { between, pick, type Random } from '../../core/random';
import { type Cell, gridOf } from '../../rules/grid';
import { withPlaces } from '../../rules/map';
import { playMove } from '../../rules/move';
import {
  countCells,
  isOver,
  isReady,
  legalMoves,
  NOBODY,
  type Position,
  seatToMove,
  startPosition,
} from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';

/** More than this is a wall of grains on a phone. */
const MOST_OCCUPIED = 21;
const MOST_OCCUPIED_SHARE = 0.85;
const LEAST_CELLS = 4;
/** Neither side has more than this many times the other's cells. */
const MOST_ODDS = 2.5;
const MOST_MOVES = 90;
/** Each game has its own chance of settling an empty cell, so some are tight and some are loose. */
const SETTLING = { least: 0.2, most: 0.5 };

/** The positions of a careless game that keeps to one part of the board. */
export function skirmish(rules: RuleSet, random: Random): Position[] {
  const settling = between(random, SETTLING.least, SETTLING.most);
  const positions: Position[] = [];
  let position = startPosition(rules);
  while (!isOver(position) && position.played < MOST_MOVES) {
    positions.push(position);
    position = playMove(position, nearbyMove(position, random() < settling, random)).after;
  }
  return positions;
}

/** Whether both sides have a fair share, on a board that can be taken in at a glance. */
export function isReadableFight(position: Position): boolean {
  const [fewer, more] = countCells(position, 2).sort((a, b) => a - b);
  const room = Math.min(MOST_OCCUPIED, MOST_OCCUPIED_SHARE * gridOf(position.rules).cells.length);
  return fewer >= LEAST_CELLS && more <= MOST_ODDS * fewer && fewer + more <= room;
}

/** With one cell in or beside the fight given to either side, with any grains short of full. */
export function nudged(position: Position, random: Random): Position {
  const { rules, grains, owners } = position;
  const { cells, limit } = gridOf(rules);
  const cell = pick(
    random,
    cells.filter((it) => touchesGrains(position, it)),
  );
  const count = Math.floor(random() * limit[cell]);
  const owner = count === 0 ? NOBODY : pick(random, [0, 1]);
  return { ...position, grains: grains.with(cell, count), owners: owners.with(cell, owner) };
}

/** The position as the start of a game of `turns`, in which its mover has seat a. */
export function asSetUp(position: Position, turns: number): RuleSet {
  const { rules, grains, owners } = position;
  const places = gridOf(rules).limit.map((limit, cell) => {
    if (owners[cell] === NOBODY) return limit === Infinity ? 'hole' : 'empty';
    return { grains: grains[cell], seat: owners[cell] === seatToMove(position) ? 0 : 1 };
  });
  return withPlaces({ ...rules, turns }, places);
}

function touchesGrains({ rules, owners }: Position, cell: Cell): boolean {
  return gridOf(rules).neighbours[cell].some((next) => owners[next] !== NOBODY);
}

function nearbyMove(position: Position, settles: boolean, random: Random): Cell {
  const legal = legalMoves(position);
  const border = legal.filter(
    (it) => position.owners[it] === NOBODY && touchesGrains(position, it),
  );
  const stacks = legal.filter((it) => position.owners[it] !== NOBODY && !isReady(position, it));
  const choices = [settles ? border : stacks, border].find((some) => some.length > 0);
  return pick(random, choices ?? legal);
}
