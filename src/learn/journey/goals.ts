import { gridOf } from '../../rules/grid';
import type { Move } from '../../rules/move';
import { countCells, type Seat } from '../../rules/position';
import { seatsLeft } from '../../rules/turn-order';
import { stealsOf, takenFrom } from '../line';

export type GoalKind = keyof typeof MEASURES;

/** What a win must come with, for a level's third star. */
export type Goal = readonly [kind: GoalKind, count: number];

type Measure = (moves: readonly Move[], seat: Seat) => number;

const ownOf = (moves: readonly Move[], seat: Seat): Move[] =>
  moves.filter((move) => move.seat === seat);

/** The most that any one of the seat's moves comes to. */
const best =
  (worth: (move: Move, before: Move | undefined) => number): Measure =>
  (moves, seat) =>
    Math.max(0, ...moves.map((move, at) => (move.seat === seat ? worth(move, moves[at - 1]) : 0)));

function cornersHeld({ after, seat }: Move): number {
  const { cells, neighbours } = gridOf(after.rules);
  return cells.filter((cell) => neighbours[cell].length === 2 && after.owners[cell] === seat)
    .length;
}

/** The cells that a move takes, if the move before it took any from its seat. */
function wonBack(move: Move, before: Move | undefined): number {
  return before && takenFrom(move.seat, before).length > 0 ? stealsOf(move) : 0;
}

function leadAtEnd(moves: readonly Move[], seat: Seat): number {
  const after = moves.at(-1)?.after;
  const counts = after ? countCells(after, after.rules.players) : [0, 0];
  return counts[seat] - Math.max(...counts.toSpliced(seat, 1));
}

const knockedOutBy = ({ before, after }: Move): number =>
  seatsLeft(before).length - seatsLeft(after).length;

const MEASURES = {
  chain: best(({ waves }) => waves.length),
  steal: best(stealsOf),
  corners: best(cornersHeld),
  strikeBack: best(wonBack),
  margin: leadAtEnd,
  knockOuts: (moves, seat) => ownOf(moves, seat).reduce((sum, it) => sum + knockedOutBy(it), 0),
  turns: (moves, seat) => ownOf(moves, seat).length,
  careful: (moves, seat) => moves.reduce((sum, move) => sum + takenFrom(seat, move).length, 0),
} satisfies Record<string, Measure>;

/** For these the count is the most that is allowed; for the others, the least. */
export function isCeiling(kind: GoalKind): boolean {
  return kind === 'turns' || kind === 'careful';
}

export function measureOf([kind]: Goal, moves: readonly Move[], seat: Seat): number {
  return MEASURES[kind](moves, seat);
}

export function meets([kind, count]: Goal, measure: number): boolean {
  return isCeiling(kind) ? measure <= count : measure >= count;
}
