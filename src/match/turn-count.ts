import { isOver, seatToMove } from '../rules/position';
import { seatsLeft } from '../rules/turn-order';
import type { Match } from './match';

export interface TurnCount {
  readonly turn: number;
  /** How many it will have had in all, if nobody else is knocked out; null with no limit. */
  readonly total: number | null;
}

/** Counts the turns of one seat: the one to move, or at the end the one that moved last. */
export function turnCountOf({ position, movers }: Match): TurnCount {
  const { rules, played } = position;
  const over = isOver(position);
  const seat = over ? (movers.at(-1) ?? 0) : seatToMove(position);
  const taken = movers.filter((mover) => mover === seat).length;
  const turn = over ? taken : taken + 1;
  if (rules.turns === 0) return { turn, total: null };

  const seats = over ? rules.players : seatsLeft(position).length;
  const roundsLeft = (rules.turns - played) / seats;
  return { turn, total: taken + (over ? Math.floor(roundsLeft) : Math.ceil(roundsLeft)) };
}
