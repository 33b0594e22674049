import { gridOf } from '../rules/grid';
import { type Place, withPlaces } from '../rules/map';
import { isOver, type Position, seatToMove } from '../rules/position';
import { MIN_PLAYERS, type RuleSet } from '../rules/rule-set';
import { seatsLeft } from '../rules/turn-order';
import { inWholeRounds } from './reshape';

/** What a map cannot say of a position. */
export const CHANGES = ['order', 'out', 'overfull', 'held', 'turns'] as const;

export type Change = (typeof CHANGES)[number];

/** The map nearest to a position, with the side to move as its first seat. It may be unplayable. */
export function mapOfPosition(position: Position): { rules: RuleSet; changes: Change[] } {
  const { rules, grains, owners, played } = position;
  const { limit } = gridOf(rules);
  const left = seatsLeft(position);
  const first = Math.max(0, left.indexOf(seatToMove(position)));
  const seats = [...left.slice(first), ...left.slice(0, first)];
  const players = Math.max(MIN_PLAYERS, seats.length);
  const places = grains.map((count, cell): Place => {
    if (limit[cell] === Infinity) return 'hole';
    if (count === 0) return 'empty';
    return { grains: Math.min(count, limit[cell] - 1), seat: seats.indexOf(owners[cell]) };
  });
  const toCome = isOver(position) ? rules.turns : Math.max(0, rules.turns - played);
  const turns = inWholeRounds(toCome, players);
  const changed: Record<Change, boolean> = {
    order: seats.some((seat, index) => seat !== index),
    out: players < rules.players,
    overfull: grains.some((count, cell) => count >= limit[cell]),
    held: grains.some((count, cell) => count === 0 && seats.includes(owners[cell])),
    turns: turns !== rules.turns || turns !== toCome,
  };
  return {
    rules: withPlaces({ ...rules, players, turns }, places),
    changes: CHANGES.filter((change) => changed[change]),
  };
}
