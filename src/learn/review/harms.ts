import { gridOf } from '../../rules/grid';
import type { Move } from '../../rules/move';
import { isReady } from '../../rules/position';
import { seatsLeft } from '../../rules/turn-order';
import { biggestSteal, stealsOf, takenFrom } from '../line';
import { type Claim, claimOn, type Harm, threatsOf } from './claim';

/** How a line ends badly for the seat that began it. `isForced` if the search has proved that. */
export function badEnding(moves: readonly Move[], isForced: boolean): Claim | null {
  const [first] = moves;
  const last = moves[moves.length - 1];
  const isDuel = seatsLeft(first.before).length === 2;
  if (!seatsLeft(last.after).includes(first.seat)) {
    if (!isDuel) return harm('knockedOut', moves, last);
    if (moves.length === 2) return harm('wipedOut', moves, last);
    return isForced ? claimOn('forcedWipeout', moves, moves[1], last) : null;
  }
  const { status } = last.after;
  const isBeaten = status.kind === 'won' && status.seat !== first.seat;
  if (!isBeaten || !(moves.length <= 2 || (isForced && isDuel))) return null;
  const steal = biggestSteal(moves.filter(({ seat }) => seat === status.seat));
  if (steal && isDuel) return claimOn('toppledCount', moves, steal, last);
  return { ...claimOn('lostCount', moves, last), actor: status.seat, cells: [] };
}

/** What a rival takes from the mover before its next turn. */
export function quickLoss(moves: readonly Move[]): Claim | null {
  const [first] = moves;
  const nextTurn = moves.findIndex(({ seat }, step) => step > 0 && seat === first.seat);
  const reply = worstOf(moves.slice(1, nextTurn < 0 ? undefined : nextTurn), first);
  if (!reply) return null;
  const lost = takenFrom(first.seat, reply);
  if (stealsOf(first) > 0) {
    return lost.length > stealsOf(first) ? harm('backfire', moves, reply) : null;
  }
  const wasReady =
    isReady(first.before, reply.cell) && first.before.owners[reply.cell] === reply.seat;
  const isGift = wasReady && takesNextDoor(first, reply);
  return harm(isGift ? 'gift' : 'exposed', moves, reply);
}

/** What a rival takes from the mover further down the line. */
export function slowLoss(moves: readonly Move[]): Claim | null {
  const [first] = moves;
  const later = moves.slice(2).filter(({ seat }) => seat !== first.seat);
  const isRace = (move: Move): boolean =>
    first.before.owners[move.cell] === move.seat &&
    takesNextDoor(first, move) &&
    !moves.slice(0, moves.indexOf(move)).some((earlier) => earlier.waves.length > 0);
  const race = later.find(isRace);
  if (race) return harm('lostRace', moves, race);
  const worst = worstOf(later, first);
  return worst ? harm('laterLoss', moves, worst) : null;
}

/** The reply makes a ready cell beside the mover's, which cannot strike first. */
export function outflanking(moves: readonly Move[]): Claim | null {
  const [first, reply] = [moves[0], moves.at(1)];
  if (!reply) return null;
  const cells = threatsOf(reply).filter((cell) => reply.after.owners[cell] === first.seat);
  return cells.length > 0 ? { ...claimOn('outflanked', moves, reply), cells } : null;
}

export function idleTopple(moves: readonly Move[]): Claim | null {
  const [first] = moves;
  const isIdle = first.waves.length > 0 && stealsOf(first) === 0;
  return isIdle ? claimOn('idleTopple', moves, first) : null;
}

/** Among three or more a chain may take from others too, and only the mover's cells are named. */
function harm(kind: Harm, moves: readonly Move[], key: Move): Claim {
  return { ...claimOn(kind, moves, key), cells: takenFrom(moves[0].seat, key) };
}

function worstOf(replies: readonly Move[], { seat }: Move): Move | undefined {
  return biggestSteal(replies, (move) => takenFrom(seat, move).length);
}

function takesNextDoor(first: Move, reply: Move): boolean {
  const isNextDoor = gridOf(first.before.rules).neighbours[first.cell].includes(reply.cell);
  const isTaken = takenFrom(first.seat, reply).includes(first.cell);
  return first.waves.length === 0 && isNextDoor && isTaken;
}
